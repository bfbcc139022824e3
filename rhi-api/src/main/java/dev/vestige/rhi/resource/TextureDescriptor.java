package dev.vestige.rhi.resource;

import java.util.Set;

/**
 * Describes a {@link Texture}.
 *
 * @param label the name for messages
 * @param shape how its layers are arranged
 * @param format how it stores a texel
 * @param width texels across level 0
 * @param height texels down level 0
 * @param layers array layers, the 6 faces of a cube, or the slices of a volume
 * @param mipLevels how many levels it has, at least 1
 * @param samples 1, or more for a flat attachment that is resolved rather than sampled
 * @param usages what it is for
 */
public record TextureDescriptor(
        String label,
        TextureShape shape,
        Format format,
        int width,
        int height,
        int layers,
        int mipLevels,
        int samples,
        Set<TextureUsage> usages) {
    /** Copies the usages. */
    public TextureDescriptor {
        usages = Set.copyOf(usages);
    }

    /** A flat texture with one level and one sample. */
    public static TextureDescriptor of(String label, Format format, int width, int height, TextureUsage... usages) {
        return new TextureDescriptor(label, TextureShape.FLAT, format, width, height, 1, 1, 1, Set.of(usages));
    }

    /** A copy with another shape and number of layers. */
    public TextureDescriptor withShape(TextureShape shape, int layers) {
        return new TextureDescriptor(label, shape, format, width, height, layers, mipLevels, samples, usages);
    }

    /** A copy with this many levels. */
    public TextureDescriptor withMipLevels(int mipLevels) {
        return new TextureDescriptor(label, shape, format, width, height, layers, mipLevels, samples, usages);
    }

    /** A copy with every level, down to one texel. */
    public TextureDescriptor withAllMipLevels() {
        int longest = Math.max(Math.max(width, height), shape == TextureShape.VOLUME ? layers : 1);
        return withMipLevels(Integer.SIZE - Integer.numberOfLeadingZeros(longest));
    }

    /** A copy with this many samples in each texel. */
    public TextureDescriptor withSamples(int samples) {
        return new TextureDescriptor(label, shape, format, width, height, layers, mipLevels, samples, usages);
    }

    /** The size of all its levels, layers and samples, without a driver's padding. */
    public long bytes() {
        long bytes = 0;
        for (int mip = 0; mip < mipLevels; mip++) {
            bytes += format.bytes(widthAt(mip), heightAt(mip)) * layersAt(mip);
        }
        return bytes * samples;
    }

    /** Texels across a level. */
    public int widthAt(int mip) {
        return Math.max(1, width >> mip);
    }

    /** Texels down a level. */
    public int heightAt(int mip) {
        return Math.max(1, height >> mip);
    }

    /** Layers in a level: only a volume's shrink. */
    public int layersAt(int mip) {
        return shape == TextureShape.VOLUME ? Math.max(1, layers >> mip) : layers;
    }
}
