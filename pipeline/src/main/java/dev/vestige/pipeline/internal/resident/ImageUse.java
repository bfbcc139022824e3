package dev.vestige.pipeline.internal.resident;

import dev.vestige.rhi.resource.Format;
import dev.vestige.scene.material.Image;
import java.util.List;

/**
 * An image as something samples it. A render target is one sRGB texture for all its uses, with room for mipmaps.
 *
 * @param image the pixels
 * @param srgb whether they are sRGB colour, rather than linear data
 * @param mipmapped whether smaller levels are sampled
 * @param label the texture's name, if this use is the first
 */
public record ImageUse(Image image, boolean srgb, boolean mipmapped, String label) {
    Format format() {
        return srgb || image.isRenderTarget() ? Format.RGBA8_SRGB : Format.RGBA8;
    }

    boolean hasLevels() {
        return mipmapped || image.isRenderTarget();
    }

    /** Equal for the uses that share a texture. */
    public Object key() {
        return List.of(image, format(), hasLevels());
    }
}
