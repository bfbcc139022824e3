package dev.vestige.rhi.pass;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One step of a render pass. Attachments are named by their position in the pass.
 *
 * <p>An attachment may be both an input and a colour. A draw then reads what earlier draws left; its own primitives may
 * overlap only with coherent fetch. A depth attachment that is also an input is tested but not written.
 *
 * @param colors what is drawn to; the position is the fragment output's {@code location}
 * @param depth the depth attachment, or {@link #NO_DEPTH}
 * @param inputs what is read at the fragment's own pixel; the position is the {@code input_attachment_index}
 * @param resolves empty, or for each multisampled colour the attachment that gets its mean when the subpass ends
 */
public record Subpass(List<Integer> colors, int depth, List<Integer> inputs, List<Integer> resolves) {
    /** The {@code depth} of a subpass that has no depth attachment. */
    public static final int NO_DEPTH = -1;

    /** Copies the lists. */
    public Subpass {
        colors = List.copyOf(colors);
        inputs = List.copyOf(inputs);
        resolves = List.copyOf(resolves);
    }

    /** A subpass that draws to these colour attachments. */
    public static Subpass drawing(Integer... colors) {
        return new Subpass(List.of(colors), NO_DEPTH, List.of(), List.of());
    }

    /** A copy with a depth attachment. */
    public Subpass withDepth(int depth) {
        return new Subpass(colors, depth, inputs, resolves);
    }

    /** A copy that reads these attachments. */
    public Subpass withInputs(Integer... inputs) {
        return new Subpass(colors, depth, List.of(inputs), resolves);
    }

    /** A copy that resolves its colours into these attachments. */
    public Subpass withResolves(Integer... resolves) {
        return new Subpass(colors, depth, inputs, List.of(resolves));
    }

    // Written out because a record's generated methods take tens of milliseconds to link at start-up.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Subpass that
                && colors.equals(that.colors)
                && depth == that.depth
                && inputs.equals(that.inputs)
                && resolves.equals(that.resolves);
    }

    @Override
    public int hashCode() {
        return Objects.hash(colors, depth, inputs, resolves);
    }
}
