package dev.vestige.integration.embedding;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.window.Painter;

/** Fills its target with one colour. */
abstract class FlatPainter implements Painter {
    private final Device device;

    FlatPainter(Device device) {
        this.device = device;
    }

    /** The next frame's colour, as {@code 0xRRGGBBAA}. */
    abstract int rgba();

    @Override
    public void paint(Texture target, double seconds) {
        int rgba = rgba();
        ClearValues values = new ClearValues()
                .color(0, linear(rgba >>> 24), linear(rgba >> 16), linear(rgba >> 8), (rgba & 0xFF) / 255f);
        try (RenderPass pass = device.createRenderPass(
                RenderPassDescriptor.of("flat", Attachment.of(target, Load.CLEAR, Store.KEEP)))) {
            device.commands().beginPass(pass, values);
            device.commands().endPass();
        }
    }

    private static float linear(int encoded) {
        int level = encoded & 0xFF;
        return level == 0 ? 0 : (float) Math.pow((level / 255.0 + 0.055) / 1.055, 2.4);
    }
}
