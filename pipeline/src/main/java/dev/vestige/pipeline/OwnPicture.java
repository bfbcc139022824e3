package dev.vestige.pipeline;

import dev.vestige.pipeline.internal.frame.RecentScenes;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureUsage;
import org.jspecify.annotations.Nullable;

/** A texture that the renderer draws into for itself, kept until another size is asked for. */
final class OwnPicture implements AutoCloseable {
    private final Device device;
    private final RecentScenes scenes;
    private final String label;
    private @Nullable Texture texture;

    OwnPicture(Device device, RecentScenes scenes, String label) {
        this.device = device;
        this.scenes = scenes;
        this.label = label;
    }

    Texture sized(int width, int height) {
        if (texture == null
                || texture.descriptor().width() != width
                || texture.descriptor().height() != height) {
            close();
            texture = device.createTexture(TextureDescriptor.of(
                    label, Format.RGBA8_SRGB, width, height, TextureUsage.ATTACHMENT, TextureUsage.SAMPLED));
        }
        return texture;
    }

    @Override
    public void close() {
        if (texture != null) {
            scenes.forget(texture);
            texture.close();
            texture = null;
        }
    }
}
