package dev.vestige.rhi.testing.recording;

import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.pass.Store;
import java.util.List;

/**
 * A render pass, from its beginning to its end.
 *
 * @param descriptor its attachments, their load and store actions, and its subpasses
 * @param clear a copy of the values that it began with
 * @param draws its draws, in order
 */
public record RecordedPass(RenderPassDescriptor descriptor, ClearValues clear, List<RecordedDraw> draws) {
    /** Copies the draws. */
    public RecordedPass {
        draws = List.copyOf(draws);
    }

    /** The pass's label. */
    public String label() {
        return descriptor.label();
    }

    /** The labels of the textures that it stores. */
    public List<String> stored() {
        return descriptor.attachments().stream()
                .filter(attachment -> attachment.store() == Store.KEEP)
                .map(attachment -> attachment.texture().label())
                .toList();
    }

    @Override
    public String toString() {
        return "pass '" + label() + "' " + draws;
    }
}
