package dev.vestige.rhi.internal.garbage;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.rhi.spi.ForwardingCommands;
import dev.vestige.rhi.spi.ForwardingDevice;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes discarded contents visibly wrong. A tile-based GPU really loses them, while desktop drivers keep them and so hide the
 * mistake of relying on them. A discarding load becomes a clear, and a discarding store is followed by one.
 */
public final class GarbageDevice extends ForwardingDevice {
    private static final float DEPTH = 0.375f;
    private static final int STENCIL = 0xA5;

    private final Commands commands;

    public GarbageDevice(Device next) {
        super(next);
        commands = new Spoiling(next.commands());
    }

    @Override
    public Commands commands() {
        return commands;
    }

    @Override
    public RenderPass createRenderPass(RenderPassDescriptor descriptor) {
        List<Attachment> cleared = new ArrayList<>();
        List<RenderPass> passes = new ArrayList<>();
        try {
            for (Attachment attachment : descriptor.attachments()) {
                cleared.add(attachment.load() == Load.DISCARD ? clearing(attachment, attachment.store()) : attachment);
                TextureDescriptor texture = attachment.texture().descriptor();
                // The other kinds can only be read by loading them, which validation refuses.
                if (attachment.store() == Store.DISCARD
                        && texture.samples() == 1
                        && !texture.usages().contains(TextureUsage.MEMORYLESS)) {
                    passes.add(next.createRenderPass(RenderPassDescriptor.of(
                            "garbage for " + texture.label(), clearing(attachment, Store.KEEP))));
                }
            }
            passes.add(
                    0,
                    next.createRenderPass(
                            new RenderPassDescriptor(descriptor.label(), cleared, descriptor.subpasses())));
        } catch (RuntimeException e) {
            passes.forEach(RenderPass::close);
            throw e;
        }
        return new SpoiledPass(descriptor, passes);
    }

    private static Attachment clearing(Attachment attachment, Store store) {
        return new Attachment(attachment.texture(), attachment.mip(), attachment.layer(), Load.CLEAR, store);
    }

    /** Magenta, or for depth and stencil values that no pass is likely to clear to. */
    private static ClearValues spoil(ClearValues values, int position, Attachment attachment) {
        return attachment.texture().descriptor().format().hasDepth()
                ? values.depth(DEPTH).stencil(STENCIL)
                : values.color(position, 1, 0, 1, 1);
    }

    /** The first of {@code passes} is the caller's; each of the others spoils one attachment afterwards. */
    private record SpoiledPass(RenderPassDescriptor descriptor, List<RenderPass> passes) implements RenderPass {
        @Override
        public String label() {
            return descriptor.label();
        }

        @Override
        public void close() {
            passes.forEach(RenderPass::close);
        }
    }

    private static final class Spoiling extends ForwardingCommands {
        private final ClearValues values = new ClearValues();
        private List<RenderPass> passes = List.of();

        Spoiling(Commands next) {
            super(next);
        }

        @Override
        public void beginPass(RenderPass pass, ClearValues clear) {
            values.set(clear);
            List<Attachment> attachments = pass.descriptor().attachments();
            for (int i = 0; i < attachments.size(); i++) {
                if (attachments.get(i).load() == Load.DISCARD) {
                    spoil(values, i, attachments.get(i));
                }
            }
            passes = ((SpoiledPass) pass).passes();
            next.beginPass(passes.get(0), values);
        }

        @Override
        public void endPass() {
            next.endPass();
            for (int i = 1; i < passes.size(); i++) {
                RenderPass pass = passes.get(i);
                next.beginPass(
                        pass, spoil(values, 0, pass.descriptor().attachments().get(0)));
                next.endPass();
            }
        }
    }
}
