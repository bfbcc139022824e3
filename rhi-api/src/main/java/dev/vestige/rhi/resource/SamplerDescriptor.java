package dev.vestige.rhi.resource;

import org.jspecify.annotations.Nullable;

/**
 * Describes a {@link Sampler}.
 *
 * @param label the name for messages
 * @param magnify the filter where a texel covers several pixels
 * @param minify the filter where a pixel covers several texels
 * @param mips how levels are chosen
 * @param wrapU beyond the left and right edges
 * @param wrapV beyond the top and bottom edges
 * @param wrapW beyond a volume's first and last slices
 * @param anisotropy the most taps along a slanted surface: 1 is off, and more than the device has is clamped
 * @param compare for a shadow sampler, the test of the shader's reference against the stored depth; otherwise null
 */
public record SamplerDescriptor(
        String label,
        Filter magnify,
        Filter minify,
        MipFilter mips,
        Wrap wrapU,
        Wrap wrapV,
        Wrap wrapW,
        int anisotropy,
        @Nullable Compare compare) {

    /** How texels within a level are combined. */
    public enum Filter {
        /** The closest texel. */
        NEAREST,
        /** A weighted mean of the closest texels. */
        LINEAR
    }

    /** How levels are combined. */
    public enum MipFilter {
        /** Level 0 only. */
        NONE,
        /** The closest level. */
        NEAREST,
        /** A weighted mean of the two closest levels. */
        LINEAR
    }

    /** What lies beyond an edge. */
    public enum Wrap {
        /** The texture again. */
        REPEAT,
        /** The texture's mirror image. */
        MIRROR,
        /** The edge's own texels. */
        CLAMP
    }

    /** The closest texel of the closest level, clamped. */
    public static SamplerDescriptor nearest(String label) {
        return new SamplerDescriptor(
                label, Filter.NEAREST, Filter.NEAREST, MipFilter.NEAREST, Wrap.CLAMP, Wrap.CLAMP, Wrap.CLAMP, 1, null);
    }

    /** Trilinear filtering, clamped. */
    public static SamplerDescriptor linear(String label) {
        return nearest(label).withFilters(Filter.LINEAR, Filter.LINEAR, MipFilter.LINEAR);
    }

    /** A copy with other filters. */
    public SamplerDescriptor withFilters(Filter magnify, Filter minify, MipFilter mips) {
        return new SamplerDescriptor(label, magnify, minify, mips, wrapU, wrapV, wrapW, anisotropy, compare);
    }

    /** A copy that wraps every axis alike. */
    public SamplerDescriptor withWrap(Wrap wrap) {
        return withWrap(wrap, wrap, wrap);
    }

    /** A copy that wraps each axis in its own way. */
    public SamplerDescriptor withWrap(Wrap wrapU, Wrap wrapV, Wrap wrapW) {
        return new SamplerDescriptor(label, magnify, minify, mips, wrapU, wrapV, wrapW, anisotropy, compare);
    }

    /** A copy with anisotropic filtering. */
    public SamplerDescriptor withAnisotropy(int anisotropy) {
        return new SamplerDescriptor(label, magnify, minify, mips, wrapU, wrapV, wrapW, anisotropy, compare);
    }

    /** A copy that compares depths, for {@code sampler2DShadow} and its like. */
    public SamplerDescriptor withCompare(Compare compare) {
        return new SamplerDescriptor(label, magnify, minify, mips, wrapU, wrapV, wrapW, anisotropy, compare);
    }
}
