package dev.vestige.features.decal.stain;

import dev.vestige.pipeline.graph.Target;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureUsage;
import java.util.ArrayList;
import java.util.List;

/** The three textures that hold a view's pages. {@code texels.glsl} says what is in them. */
final class StainTextures implements AutoCloseable {
    final int width;
    final int height;
    final Target color;
    final Target relief;
    final Target ledger;

    private final List<Texture> textures = new ArrayList<>();

    StainTextures(Device device, StainPreset preset) {
        int widest = Integer.highestOneBit(device.capabilities().limit(Limit.TEXTURE_SIZE));
        width = Math.min(preset.width, widest);
        height = Math.min(preset.height, widest);
        try {
            color = create(device, "stain-color", Format.RGBA8_SRGB);
            relief = create(device, "stain-relief", Format.RGBA8);
            ledger = create(device, "stain-ledger", Format.RGBA8);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private Target create(Device device, String name, Format format) {
        Texture texture = device.createTexture(
                TextureDescriptor.of(name, format, width, height, TextureUsage.SAMPLED, TextureUsage.ATTACHMENT));
        textures.add(texture);
        return Target.persistent(name, texture);
    }

    @Override
    public void close() {
        for (Texture texture : textures) {
            texture.close();
        }
    }
}
