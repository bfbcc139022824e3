package dev.vestige.rhi.pass;

import dev.vestige.rhi.resource.Format;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that a pipeline knows of a render pass. A pipeline draws in any pass with an equal layout.
 *
 * @param formats each attachment's format
 * @param samples each attachment's sample count
 * @param subpasses the steps, in order
 */
public record PassLayout(List<Format> formats, List<Integer> samples, List<Subpass> subpasses) {
    /** Copies the lists. */
    public PassLayout {
        formats = List.copyOf(formats);
        samples = List.copyOf(samples);
        subpasses = List.copyOf(subpasses);
    }

    /** One subpass that draws to single-sample attachments of these formats. */
    public static PassLayout of(Format... formats) {
        List<Integer> colors = new ArrayList<>();
        int depth = Subpass.NO_DEPTH;
        for (int i = 0; i < formats.length; i++) {
            if (formats[i].hasDepth()) {
                depth = i;
            } else {
                colors.add(i);
            }
        }
        Subpass only = new Subpass(colors, depth, List.of(), List.of());
        return new PassLayout(List.of(formats), Collections.nCopies(formats.length, 1), List.of(only));
    }

    // Written out because a record's generated methods take tens of milliseconds to link at start-up.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PassLayout that
                && formats.equals(that.formats)
                && samples.equals(that.samples)
                && subpasses.equals(that.subpasses);
    }

    @Override
    public int hashCode() {
        return Objects.hash(formats, samples, subpasses);
    }
}
