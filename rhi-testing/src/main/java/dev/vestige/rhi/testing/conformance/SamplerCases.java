package dev.vestige.rhi.testing.conformance;

import static dev.vestige.rhi.testing.conformance.Vec4.BLUE;
import static dev.vestige.rhi.testing.conformance.Vec4.CLEAR;
import static dev.vestige.rhi.testing.conformance.Vec4.GREEN;
import static dev.vestige.rhi.testing.conformance.Vec4.RED;
import static dev.vestige.rhi.testing.conformance.Vec4.WHITE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.pipeline.DepthState;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.Compare;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.resource.SamplerDescriptor.Filter;
import dev.vestige.rhi.resource.SamplerDescriptor.MipFilter;
import dev.vestige.rhi.resource.SamplerDescriptor.Wrap;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureShape;

/** Filters, wrapping, levels, anisotropy and comparison. */
final class SamplerCases extends Cases {
    private static final SamplerDescriptor NEAREST = SamplerDescriptor.nearest("nearest");
    private static final SamplerDescriptor LINEAR = SamplerDescriptor.linear("linear");
    private static final ShaderSource SHADOW =
            Shaders.probe(Shaders.sampler("sampler2DShadow"), "vec4(texture(image, color.xyz))");

    /** With a 32-texel side, a pixel covers {@code 8 * color.x} texels across and {@code 32 * color.y} down. */
    private static final ShaderSource STRETCHED =
            Shaders.probe(Shaders.sampler("sampler2D"), "texture(image, uv * color.xy)");

    SamplerCases(Rig rig) {
        super(rig);
    }

    @Case
    void magnifiesToTheNearestTexel() {
        expect(show(sampled(texture("RG BW")), 4, 4), "RRGG RRGG BBWW BBWW");
    }

    @Case
    void weighsFourTexelsByDistance() {
        sample(sampled(texture("RG BK"), LINEAR), 0.375, 0.5, 0)
                .assertNear(new Vec4(0.375, 0.125, 0.375, 1), 2 * STEP, "the mean");
    }

    @Case
    void choosesTheFilterByMagnificationOrMinification() {
        Texture texture = texture("RG");
        Vec4 mixed = new Vec4(0.75, 0.25, 0, 1);
        Binding smoothNear = sampled(texture, NEAREST.withFilters(Filter.LINEAR, Filter.NEAREST, MipFilter.NONE));
        Binding smoothFar = sampled(texture, NEAREST.withFilters(Filter.NEAREST, Filter.LINEAR, MipFilter.NONE));
        sample(smoothNear, 0.375, 0.5, -2).assertNear(mixed, 2 * STEP, "linear magnification");
        sample(smoothNear, 0.375, 0.5, 2).assertNear(RED, 0, "nearest minification");
        sample(smoothFar, 0.375, 0.5, -2).assertNear(RED, 0, "nearest magnification");
        sample(smoothFar, 0.375, 0.5, 2).assertNear(mixed, 2 * STEP, "linear minification");
    }

    @Case
    void repeatsBeyondTheEdges() {
        expect(tiled(Wrap.REPEAT, Wrap.REPEAT), "RGRGRG BWBWBW RGRGRG BWBWBW");
    }

    @Case
    void mirrorsBeyondTheEdges() {
        expect(tiled(Wrap.MIRROR, Wrap.MIRROR), "GRRGGR WBBWWB WBBWWB GRRGGR");
    }

    @Case
    void clampsToTheEdges() {
        expect(tiled(Wrap.CLAMP, Wrap.CLAMP), "RRRGGG BBBWWW BBBWWW BBBWWW");
    }

    @Case
    void wrapsEachAxisInItsOwnWay() {
        expect(tiled(Wrap.CLAMP, Wrap.REPEAT), "RRRGGG BBBWWW RRRGGG BBBWWW");
    }

    @Case
    void readsOnlyLevelZeroWithoutAMipFilter() {
        sample(sampled(levels(), LINEAR.withFilters(Filter.LINEAR, Filter.LINEAR, MipFilter.NONE)), 0.5, 0.5, 2)
                .assertNear(RED, 0, "level 0");
    }

    @Case
    void readsTheNearestLevel() {
        Binding levels = sampled(levels());
        sample(levels, 0.5, 0.5, 1.25).assertNear(GREEN, 0, "level 1");
        sample(levels, 0.5, 0.5, 1.75).assertNear(BLUE, 0, "level 2");
    }

    @Case
    void blendsTheTwoNearestLevels() {
        sample(sampled(levels(), LINEAR), 0.5, 0.5, 1.5)
                .assertNear(new Vec4(0, 0.5, 0.5, 1), 2 * STEP, "levels 1 and 2");
    }

    @Case
    void stopsAtTheLastLevelOfAShortChain() {
        sample(sampled(levels(), LINEAR), 0.5, 0.5, 5).assertNear(WHITE, 0, "level 3");
    }

    @Case
    void choosesTheLevelByTheLongerSideOfAPixel() {
        probe(STRETCHED, new Vec4(0.5, 1 / 32.0, 0, 0), sampled(levels())).assertNear(BLUE, 0, "4 texels a pixel");
    }

    @Case
    void keepsDetailOnASlantWithAnisotropy() {
        assumeTrue(limit(Limit.ANISOTROPY) >= 8, "needs anisotropic filtering with 8 taps");
        // 8 texels by 1: plain filtering reads level 3, which is white; 8 taps need no level beyond 1, and so no blue.
        Vec4 slant = new Vec4(1, 1 / 32.0, 0, 0);
        probe(STRETCHED, slant, sampled(levels(), LINEAR)).assertNear(WHITE, 2 * STEP, "without anisotropy");
        Vec4 sharp = probe(STRETCHED, slant, sampled(levels(), LINEAR.withAnisotropy(8)));
        assertEquals(0, sharp.z(), 2 * STEP, "blue in " + sharp);
        assertEquals(1, sharp.x() + sharp.y(), 2 * STEP, "red and green in " + sharp);
    }

    @Case
    void clampsAnisotropyToWhatTheDeviceHas() {
        expect(show(sampled(texture("GG GG"), LINEAR.withAnisotropy(1024)), 2, 2), "GG GG");
    }

    @Case
    void readsOneTextureThroughTwoSamplers() {
        Texture texture = texture("RG");
        ShaderSource both = Shaders.probe(
                Shaders.sampler("sampler2D") + "layout(set = 0, binding = 1) uniform sampler2D other;",
                "vec4(texture(image, color.xy).rg, texture(other, color.xy).rg)");
        probe(both, new Vec4(1.25, 0.5, 0, 0), sampled(texture), sampled(texture, NEAREST.withWrap(Wrap.REPEAT)))
                .assertNear(new Vec4(0, 1, 1, 0), 0, "clamped, then repeated");
    }

    @Case
    void comparesTheReferenceWithTheStoredDepth() {
        Texture depth = depths(Format.DEPTH32F, 0.5, 0.5);
        for (Compare compare : Compare.values()) {
            Binding shadow = sampled(depth, NEAREST.withCompare(compare));
            StringBuilder passes = new StringBuilder();
            for (double reference : new double[] {0.25, 0.5, 0.75}) {
                passes.append(
                        probe(SHADOW, new Vec4(0.25, 0.5, reference, 0), shadow).x() == 1 ? 'W' : '.');
            }
            assertEquals(DepthCases.passesWhenLessEqualGreater(compare), passes.toString(), compare.name());
        }
    }

    @Case
    void filtersTheResultsOfComparisons() {
        need(Format.DEPTH16, FormatSupport.FILTER);
        Binding shadow = sampled(depths(Format.DEPTH16, 0.25, 0.75), LINEAR.withCompare(Compare.LESS));
        assertEquals(0.25, probe(SHADOW, new Vec4(0.375, 0.5, 0.5, 0), shadow).x(), 2 * STEP);
    }

    @Case
    void comparesInALayerOfADepthArray() {
        Texture array = texture(drawable(Format.DEPTH16, 1, 1).withShape(TextureShape.ARRAY, 2));
        for (int layer = 0; layer < 2; layer++) {
            clear.depth(0.25f + 0.5f * layer);
            begin(cleared(array).in(0, layer));
            end();
        }
        probe(
                        Shaders.probe(
                                Shaders.sampler("sampler2DArrayShadow"),
                                "vec4(texture(image, vec4(0.5, 0.5, 0, 0.5)), texture(image, vec4(0.5, 0.5, 1, 0.5)), 0, 0)"),
                        CLEAR,
                        sampled(array, NEAREST.withCompare(Compare.LESS)))
                .assertNear(new Vec4(0, 1, 0, 0), 0, "the two layers");
    }

    @Case
    void comparesInAFaceOfADepthCube() {
        Texture cube = texture(drawable(Format.DEPTH16, 1, 1).withShape(TextureShape.CUBE, 6));
        for (int face = 0; face < 6; face++) {
            clear.depth(face == 3 ? 0.75f : 0.25f);
            begin(cleared(cube).in(0, face));
            end();
        }
        probe(
                        Shaders.probe(
                                Shaders.sampler("samplerCubeShadow"),
                                "vec4(texture(image, vec4(0, 1, 0, 0.5)), texture(image, vec4(0, -1, 0, 0.5)), 0, 0)"),
                        CLEAR,
                        sampled(cube, NEAREST.withCompare(Compare.LESS)))
                .assertNear(new Vec4(0, 1, 0, 0), 0, "+Y and -Y");
    }

    /** Shows a 2x2 texture with u from -1 to 2 and v from 0 to 2. */
    private Texture tiled(Wrap u, Wrap v) {
        Binding texture = sampled(texture("RG BW"), NEAREST.withWrap(u, v, Wrap.CLAMP));
        Texture target = beginOnTarget(6, 4);
        use(
                Shaders.fragment(
                        Shaders.sampler("sampler2D"), "result = texture(image, uv * vec2(3, 2) - vec2(1, 0));"),
                texture);
        fill(WHITE);
        end();
        return target;
    }

    /** The first four levels of a 32x32 texture: red, green, blue and white. */
    private Texture levels() {
        Texture texture = texture(flat(Format.RGBA8, 32, 32).withMipLevels(4));
        for (int mip = 0; mip < 4; mip++) {
            write(texture, mip, 0, "RGBW".substring(mip, mip + 1).repeat(1024 >> (2 * mip)));
        }
        return texture;
    }

    private Texture depths(Format format, double left, double right) {
        Texture depth = texture(drawable(format, 2, 1));
        begin(cleared(depth));
        use(quads(Shaders.DEPTH_ONLY).depth(DepthState.writing(Compare.ALWAYS)));
        column(0, WHITE, left);
        column(1, WHITE, right);
        end();
        return depth;
    }
}
