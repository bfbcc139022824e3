package dev.vestige.pipeline.internal.resident;

import dev.vestige.pipeline.feature.ImageTexture.Content;
import dev.vestige.rhi.resource.Format;
import dev.vestige.scene.material.Image;
import java.util.List;

/**
 * An image as something samples it. A render target is one sRGB texture for all its uses, with room for mipmaps.
 *
 * @param image the pixels
 * @param content what the texture holds
 * @param mipmapped whether smaller levels are sampled
 * @param label the texture's name, if this use is the first
 */
public record ImageUse(Image image, Content content, boolean mipmapped, String label) {
    Format format() {
        return content != Content.DATA || image.isRenderTarget() ? Format.RGBA8_SRGB : Format.RGBA8;
    }

    /** Views draw their targets with straight alpha. */
    public boolean isPremultiplied() {
        return content == Content.PREMULTIPLIED_COLOR && !image.isRenderTarget();
    }

    boolean hasLevels() {
        return mipmapped || image.isRenderTarget();
    }

    /** Equal for the uses that share a texture. */
    public Object key() {
        return List.of(image, format(), hasLevels(), isPremultiplied());
    }
}
