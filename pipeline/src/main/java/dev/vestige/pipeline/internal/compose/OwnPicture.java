package dev.vestige.pipeline.internal.compose;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureUsage;
import org.jspecify.annotations.Nullable;

/** A texture that the renderer draws into for itself, kept until another size is asked for. */
public final class OwnPicture implements AutoCloseable {
    private final Device device;
    private final Outputs user;
    private final String label;
    private @Nullable Texture texture;

    /** Keeps resources for the textures that it draws into. */
    public interface Outputs {
        /** Releases what was made for a texture that is about to be closed. */
        void forget(Texture output);
    }

    public OwnPicture(Device device, Outputs user, String label) {
        this.device = device;
        this.user = user;
        this.label = label;
    }

    public Texture sized(int width, int height) {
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
            user.forget(texture);
            texture.close();
            texture = null;
        }
    }
}
