package dev.vestige.pipeline.graph;

import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureShape;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An image that stages read and write. The graph gives a transient target memory only while a later pass needs it. A
 * persistent one is a texture of the caller's, which keeps its contents between frames.
 *
 * <p>A target is known by its identity, so keep the one that the last wither returned. For a target named {@code glow}, a
 * stage's shaders get {@code glowHere()} and the undecoded {@code glowTexel()} if it reads it at its own pixel, {@code
 * glowAt(uv)}, the unfiltered {@code glowFetch(texel)} and {@code glowSampler} if it reads it anywhere, and {@code writeGlow(value)} if it draws to it.
 */
public final class Target {
    private final String name;
    private final Format format;
    private final Size size;
    private final @Nullable Kept kept;
    private final float[] clear = new float[4];
    private String alias;
    private @Nullable SamplerDescriptor sampler;
    private @Nullable Encoding encoding;
    private int samples = 1;

    /** The texture of a persistent target: one that exists, or one that is supplied when it is needed. */
    private record Kept(
            TextureDescriptor descriptor,
            @Nullable Texture texture,
            @Nullable Supplier<Texture> later) {}

    private Target(String name, Format format, Size size, @Nullable Kept kept) {
        Glsl.identifier(name);
        if (format == Format.R32_UINT) {
            throw new IllegalArgumentException("target '" + name + "': stages read and write floats, not " + format);
        }
        this.name = name;
        this.format = format;
        this.size = size;
        this.kept = kept;
        alias = name;
    }

    /** A transient target of the scene's size. */
    public static Target of(String name, Format format) {
        return of(name, format, Size.FULL);
    }

    /** A transient target. */
    public static Target of(String name, Format format, Size size) {
        return new Target(name, format, size, null);
    }

    /** A texture that the caller owns. A stage that writes it is never dropped, and draws to its first level and layer. */
    public static Target persistent(String name, Texture texture) {
        return keeping(name, new Kept(texture.descriptor(), texture, null));
    }

    /**
     * A persistent target whose texture need not exist until it is used. If only stages with a {@linkplain Stage#onlyWhen
     * condition} draw to it, and none reads it, the supplier is not asked before one of them runs.
     *
     * @param texture gives the same texture in every call, made from the descriptor and owned by the caller
     */
    public static Target persistent(String name, TextureDescriptor descriptor, Supplier<Texture> texture) {
        return keeping(name, new Kept(descriptor, null, Objects.requireNonNull(texture, "texture")));
    }

    private static Target keeping(String name, Kept kept) {
        TextureDescriptor descriptor = kept.descriptor();
        return new Target(name, descriptor.format(), Size.fixed(descriptor.width(), descriptor.height()), kept);
    }

    /** A new target that is read through this sampler. The default is clamped, and linear where the format allows. */
    public Target withSampler(SamplerDescriptor chosen) {
        Target copy = copy();
        copy.sampler = chosen;
        return copy;
    }

    /** A new target whose values are stored in this way. Filtering and hardware blending work on the texels. */
    public Target withEncoding(Encoding chosen) {
        Target copy = copy();
        copy.encoding = chosen;
        return copy;
    }

    /** A new target that has another name in GLSL, so that one shader serves several targets. */
    public Target withAlias(String glslName) {
        Glsl.identifier(glslName);
        Target copy = copy();
        copy.alias = glslName;
        return copy;
    }

    /** A new transient target with 1 or 4 samples for each pixel. One with 4 can only be {@linkplain Stage#resolves resolved}. */
    public Target withSamples(int count) {
        if ((count != 1 && count != 4) || isPersistent()) {
            throw new IllegalArgumentException(
                    "target '" + name + "' cannot have " + count + " samples: a transient target has 1 or 4");
        }
        Target copy = copy();
        copy.samples = count;
        return copy;
    }

    private Target copy() {
        Target copy = new Target(name, format, size, kept);
        copy.alias = alias;
        copy.sampler = sampler;
        copy.encoding = encoding;
        copy.samples = samples;
        return copy;
    }

    /**
     * Sets the texel that it is cleared to, from the next frame on; depth takes the first value. The default is all zero,
     * which for depth is the far plane.
     */
    public Target setClearValue(float red, float green, float blue, float alpha) {
        clear[0] = red;
        clear[1] = green;
        clear[2] = blue;
        clear[3] = alpha;
        return this;
    }

    /** One channel of the clear value. */
    public float clearValue(int channel) {
        return clear[channel];
    }

    /** Its name in reports. */
    public String name() {
        return name;
    }

    /** Its name in GLSL, before that is put in camel case. */
    public String alias() {
        return alias;
    }

    /** How it stores a pixel. */
    public Format format() {
        return format;
    }

    /** How large it is. */
    public Size size() {
        return size;
    }

    /** Whether it keeps its contents between frames. */
    public boolean isPersistent() {
        return kept != null;
    }

    /** The shape of its texture. */
    public TextureShape shape() {
        return kept == null ? TextureShape.FLAT : kept.descriptor().shape();
    }

    /** The texture of a persistent target, which may be made by this call; null for a transient one. */
    public @Nullable Texture texture() {
        if (kept == null) return null;
        Supplier<Texture> later = kept.later();
        return later == null ? kept.texture() : later.get();
    }

    /** The sampler that was chosen, or null for the default. */
    public @Nullable SamplerDescriptor sampler() {
        return sampler;
    }

    /** How its values are stored, or null if as they are. */
    public @Nullable Encoding encoding() {
        return encoding;
    }

    /** Its samples for each pixel. */
    public int samples() {
        return samples;
    }

    @Override
    public String toString() {
        return name;
    }
}
