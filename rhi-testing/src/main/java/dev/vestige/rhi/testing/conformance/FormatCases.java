package dev.vestige.rhi.testing.conformance;

import static dev.vestige.rhi.testing.conformance.Bytes.ints;
import static dev.vestige.rhi.testing.conformance.Bytes.join;
import static dev.vestige.rhi.testing.conformance.Vec4.CLEAR;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.pipeline.Blend;
import dev.vestige.rhi.pipeline.Blend.Factor;
import dev.vestige.rhi.pipeline.Blend.Operation;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureRegion;
import java.util.List;

/** Every colour format, in every use that the device claims for it. */
final class FormatCases extends Cases {

    FormatCases(Rig rig) {
        super(rig);
    }

    @Case
    void supportsWhatEveryFloorGuarantees() {
        for (Format format : List.of(Format.R8, Format.RG8, Format.RGBA8, Format.RGBA8_SRGB, Format.RGB10A2)) {
            for (FormatSupport support : List.of(
                    FormatSupport.FILTER, FormatSupport.RENDER, FormatSupport.BLEND, FormatSupport.MULTISAMPLE)) {
                assertTrue(supports(format, support), support + " of " + format);
            }
        }
        assertTrue(supports(Format.R32_UINT, FormatSupport.RENDER));
        assertFalse(supports(Format.R32_UINT, FormatSupport.FILTER) || supports(Format.R32_UINT, FormatSupport.BLEND));
    }

    @Case
    void samplesWhatWasWritten() {
        for (Texel texel : Texel.all()) {
            if (texel.format() != Format.R32_UINT) {
                sample(sampled(texture(flat(texel.format(), 1, 1), texel.stored())), 0.5, 0.5, 0)
                        .assertNear(texel.value(), texel.precision(), texel.format());
            }
        }
    }

    @Case
    void samplesAll32BitsOfAnInteger() {
        Binding texture = sampled(texture(flat(Format.R32_UINT, 1, 1), ints(0xDEADBEEF)));
        probe(
                        Shaders.probe(
                                Shaders.sampler("usampler2D"),
                                "vec4((texture(image, uv).xxxx >> uvec4(24, 16, 8, 0)) & 255u)"),
                        CLEAR,
                        texture)
                .assertNear(new Vec4(0xDE, 0xAD, 0xBE, 0xEF), 0, "the bytes");
    }

    @Case
    void readsBackWhatWasWritten() {
        for (Texel texel : Texel.with(FormatSupport.RENDER, device)) {
            Bytes.assertNear(
                    texel.pattern(), read(texture(flat(texel.format(), 3, 2), texel.pattern())), 0, texel.format());
        }
    }

    @Case
    void copiesBitForBit() {
        for (Texel texel : Texel.with(FormatSupport.RENDER, device)) {
            Texture source = texture(flat(texel.format(), 3, 2), texel.pattern());
            Texture copy = texture(flat(texel.format(), 3, 2));
            commands.copyTexture(source, TextureRegion.of(source), copy, TextureRegion.of(copy));
            Bytes.assertNear(texel.pattern(), read(copy), 0, texel.format());
        }
    }

    @Case
    void clearsToALinearValue() {
        for (Texel texel : Texel.with(FormatSupport.RENDER, device)) {
            Texture target = target(texel.format());
            clearTo(0, texel.value());
            begin(cleared(target));
            end();
            texel.assertFills(read(target), SIZE * SIZE);
        }
    }

    @Case
    void storesWhatAShaderWrites() {
        for (Texel texel : Texel.with(FormatSupport.RENDER, device)) {
            Texture target = target(texel.format());
            begin(cleared(target));
            use(quads(texel.format() == Format.R32_UINT ? Shaders.INTEGER : Shaders.FLAT));
            fill(texel.value());
            end();
            texel.assertFills(read(target), SIZE * SIZE);
        }
    }

    @Case
    void filtersInLinearLight() {
        for (Texel texel : Texel.with(FormatSupport.FILTER, device)) {
            Texture texture = texture(
                    flat(texel.format(), 2, 1),
                    join(texel.stored(), Bytes.zeros(texel.format().bytes())));
            Vec4 full = texel.value();
            Vec4 half = new Vec4(
                    full.x() / 2, full.y() / 2, full.z() / 2, texel.format().channels() == 4 ? full.w() / 2 : 1);
            sample(sampled(texture, SamplerDescriptor.linear("linear")), 0.5, 0.5, 0)
                    .assertNear(half, STEP, texel.format());
        }
    }

    @Case
    void blendsInLinearLight() {
        for (Texel texel : Texel.with(FormatSupport.BLEND, device)) {
            Texture target = texture(drawable(texel.format(), 1, 1), texel.stored());
            begin(kept(target));
            use(quads().blend(new Blend(Factor.ZERO, Factor.SOURCE, Factor.ZERO, Factor.ONE, Operation.ADD)));
            fill(new Vec4(0.5, 1, 0.5, 1));
            end();
            Vec4 full = texel.value();
            sample(sampled(target), 0.5, 0.5, 0)
                    .assertNear(new Vec4(full.x() / 2, full.y(), full.z() / 2, full.w()), 2 * STEP, texel.format());
        }
    }

    @Case
    void clampsWhatIsDrawnToANormalisedFormat() {
        Texture target = beginOnTarget(1, 1);
        use(quads());
        fill(new Vec4(7, -3, 0, 2));
        end();
        expect(target, "R");
    }
}
