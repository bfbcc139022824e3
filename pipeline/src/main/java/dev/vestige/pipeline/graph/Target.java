package dev.vestige.pipeline.graph;

import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import org.jspecify.annotations.Nullable;

/**
 * An image that stages read and write. The graph gives a transient target memory only while a later pass needs it. A
 * persistent one is a texture of the caller's, which keeps its contents between frames.
 *
 * <p>A target is known by its identity, so keep the one that the last wither returned. For a target named {@code glow}, a
 * stage's shaders get {@code glowHere()} if it reads it at its own pixel, {@code glowAt(uv)} and {@code glowSampler} if it
 * reads it anywhere, and {@code writeGlow(value)} if it draws to it.
 */
public final class Target {
    private final String name;
    private final Format format;
    private final Size size;
    private final @Nullable Texture texture;
    private final @Nullable SamplerDescriptor sampler;
    private final float range;
    private final float[] clear = new float[4];

    private Target(
            String name,
            Format format,
            Size size,
            @Nullable Texture texture,
            @Nullable SamplerDescriptor sampler,
            float range) {
        Glsl.identifier(name);
        if (format == Format.R32_UINT) {
            throw new IllegalArgumentException("target '" + name + "': stages read and write floats, not " + format);
        }
        this.name = name;
        this.format = format;
        this.size = size;
        this.texture = texture;
        this.sampler = sampler;
        this.range = range;
    }

    /** A transient target of the picture's size. */
    public static Target of(String name, Format format) {
        return of(name, format, Size.FULL);
    }

    /** A transient target. */
    public static Target of(String name, Format format, Size size) {
        return new Target(name, format, size, null, null, 1);
    }

    /** A texture that the caller owns. A stage that writes it is never dropped, and draws to its first level and layer. */
    public static Target persistent(String name, Texture texture) {
        TextureDescriptor descriptor = texture.descriptor();
        return new Target(
                name, descriptor.format(), Size.fixed(descriptor.width(), descriptor.height()), texture, null, 1);
    }

    /** A new target that is read through this sampler. The default is clamped, and linear where the format allows. */
    public Target withSampler(SamplerDescriptor sampler) {
        return new Target(name, format, size, texture, sampler, range);
    }

    /** A new target that stores colour divided by {@code range}, so that a 0-to-1 format holds brighter values. */
    public Target withRange(float range) {
        if (!(range > 0) || Float.isInfinite(range)) {
            throw new IllegalArgumentException(
                    "target '" + name + "': range " + range + " must be positive and finite");
        }
        return new Target(name, format, size, texture, sampler, range);
    }

    /**
     * Sets what it is cleared to, from the next frame on; depth takes the first value. The default is all zero, which for
     * depth is the far plane.
     */
    public Target setClearValue(float red, float green, float blue, float alpha) {
        clear[0] = red / range;
        clear[1] = green / range;
        clear[2] = blue / range;
        clear[3] = alpha;
        return this;
    }

    /** One channel of the clear value, as stored. */
    public float clearValue(int channel) {
        return clear[channel];
    }

    /** Its name in reports and GLSL. */
    public String name() {
        return name;
    }

    /** How it stores a pixel. */
    public Format format() {
        return format;
    }

    /** How large it is. */
    public Size size() {
        return size;
    }

    /** The texture of a persistent target; null for a transient one. */
    public @Nullable Texture texture() {
        return texture;
    }

    /** The sampler that was chosen, or null for the default. */
    public @Nullable SamplerDescriptor sampler() {
        return sampler;
    }

    /** What stored colour is multiplied by when it is read. */
    public float range() {
        return range;
    }

    @Override
    public String toString() {
        return name;
    }
}
