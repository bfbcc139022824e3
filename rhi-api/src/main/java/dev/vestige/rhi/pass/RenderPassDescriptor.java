package dev.vestige.rhi.pass;

import dev.vestige.rhi.resource.Format;
import java.util.ArrayList;
import java.util.List;

/**
 * Describes a {@link RenderPass}.
 *
 * @param label the name for messages
 * @param attachments what it draws to: all of one size, at most one of them depth, each used by some subpass
 * @param subpasses the steps, in order
 */
public record RenderPassDescriptor(String label, List<Attachment> attachments, List<Subpass> subpasses) {
    /** Copies the lists. */
    public RenderPassDescriptor {
        attachments = List.copyOf(attachments);
        subpasses = List.copyOf(subpasses);
    }

    /** A pass with one subpass that draws to all these attachments. */
    public static RenderPassDescriptor of(String label, Attachment... attachments) {
        Format[] formats = new Format[attachments.length];
        for (int i = 0; i < formats.length; i++) {
            formats[i] = attachments[i].texture().descriptor().format();
        }
        return new RenderPassDescriptor(
                label, List.of(attachments), PassLayout.of(formats).subpasses());
    }

    /** A copy with other subpasses. */
    public RenderPassDescriptor withSubpasses(Subpass... subpasses) {
        return new RenderPassDescriptor(label, attachments, List.of(subpasses));
    }

    /** Works out the layout that a pipeline must declare to draw in the pass. */
    public PassLayout layout() {
        List<Format> formats = new ArrayList<>();
        List<Integer> samples = new ArrayList<>();
        for (Attachment attachment : attachments) {
            formats.add(attachment.texture().descriptor().format());
            samples.add(attachment.texture().descriptor().samples());
        }
        return new PassLayout(formats, samples, subpasses);
    }

    /** Pixels across the attachments. */
    public int width() {
        return attachments
                .get(0)
                .texture()
                .descriptor()
                .widthAt(attachments.get(0).mip());
    }

    /** Pixels down the attachments. */
    public int height() {
        return attachments
                .get(0)
                .texture()
                .descriptor()
                .heightAt(attachments.get(0).mip());
    }
}
