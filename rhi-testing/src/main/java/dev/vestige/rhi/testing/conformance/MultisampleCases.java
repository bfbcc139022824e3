package dev.vestige.rhi.testing.conformance;

import static dev.vestige.rhi.testing.conformance.Bytes.bytes;
import static dev.vestige.rhi.testing.conformance.Vec4.BLUE;
import static dev.vestige.rhi.testing.conformance.Vec4.GREEN;
import static dev.vestige.rhi.testing.conformance.Vec4.RED;
import static dev.vestige.rhi.testing.conformance.Vec4.WHITE;

import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.pass.Subpass;
import dev.vestige.rhi.pipeline.DepthState;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.Compare;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureShape;
import dev.vestige.rhi.resource.TextureUsage;
import java.nio.ByteBuffer;
import java.util.List;

/** Multisampling and resolves. An edge through a pixel's centre covers two of its four samples. */
final class MultisampleCases extends Cases {
    private static final Subpass RESOLVING = Subpass.drawing(0).withResolves(1);

    MultisampleCases(Rig rig) {
        super(rig);
    }

    @Case
    void resolvesAnEdgeToTheMeanOfItsSamples() {
        expectRow(resolvedEdge(Format.RGBA8), bytes(255, 0, 0, 255, 128, 0, 0, 128, 0, 0, 0, 0, 0, 0, 0, 0));
    }

    @Case
    void resolvesSrgbInLinearLight() {
        expectRow(resolvedEdge(Format.RGBA8_SRGB), bytes(255, 0, 0, 255, 188, 0, 0, 128, 0, 0, 0, 0, 0, 0, 0, 0));
    }

    @Case
    void resolvesUprightAndBeyondTheScissor() {
        Texture target = target();
        clearTo(0, BLUE);
        begin(List.of(scratch(samples(Format.RGBA8)), resolved(target)), RESOLVING);
        use(quads());
        commands.setScissor(0, 0, 2, 1);
        fill(RED);
        end();
        expect(target, "RRBB BBBB BBBB BBBB");
    }

    @Case
    void resolvesEveryFormatThatClaimsIt() {
        for (Texel texel : Texel.with(FormatSupport.MULTISAMPLE, device)) {
            // Integers have no mean.
            if (texel.format() != Format.R32_UINT) {
                Texture target = target(texel.format());
                clearTo(0, texel.value());
                begin(List.of(scratch(samples(texel.format())), resolved(target)), RESOLVING);
                end();
                texel.assertFills(read(target), SIZE * SIZE);
            }
        }
    }

    @Case
    void testsDepthAtEachSample() {
        Texture target = target();
        begin(
                List.of(scratch(samples(Format.RGBA8)), resolved(target), scratch(samples(Format.DEPTH24_STENCIL8))),
                RESOLVING.withDepth(2));
        use(quads().depth(DepthState.writing(Compare.LESS)));
        rectangle(0, 0, 1.5, SIZE, RED);
        fill(GREEN, 0.5);
        end();
        expectRow(target, bytes(255, 0, 0, 255, 128, 128, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255));
    }

    @Case
    void resolvesTwoAttachments() {
        Texture first = target();
        Texture second = target();
        begin(
                List.of(
                        scratch(samples(Format.RGBA8)),
                        scratch(samples(Format.RGBA8)),
                        resolved(second),
                        resolved(first)),
                Subpass.drawing(0, 1).withResolves(3, 2));
        use(quads(Shaders.TWO_OUTPUTS));
        fill(RED);
        end();
        expectAll(first, 255, 0, 0, 255);
        expectAll(second, 0, 255, 0, 255);
    }

    @Case
    void resolvesIntoALevelOfALayer() {
        Texture array = texture(
                drawable(Format.RGBA8, 8, 8).withShape(TextureShape.ARRAY, 2).withMipLevels(2));
        begin(List.of(scratch(samples(Format.RGBA8)), resolved(array).in(1, 1)), RESOLVING);
        use(quads());
        rectangle(0, 0, 1, 1, RED);
        end();
        expect(array, 1, 1, "R... .... .... ....");
    }

    @Case
    void keepsSamplesBetweenPasses() {
        Texture samples = texture(TextureDescriptor.of("samples", Format.RGBA8, SIZE, SIZE, TextureUsage.ATTACHMENT)
                .withSamples(4));
        Texture target = target();
        begin(cleared(samples));
        use(quads());
        rectangle(0, 0, 1.5, SIZE, RED);
        end();
        begin(List.of(kept(samples), resolved(target)), RESOLVING);
        use(quads());
        rectangle(1.5, 0, 1.5, SIZE, GREEN);
        end();
        expectRow(target, bytes(255, 0, 0, 255, 128, 128, 0, 255, 0, 255, 0, 255, 0, 0, 0, 0));
    }

    @Case
    void readsAResolveInTheNextSubpass() {
        Texture between = texture(memoryless(Format.RGBA8));
        Texture target = target();
        begin(
                List.of(
                        scratch(samples(Format.RGBA8)),
                        Attachment.of(between, Load.DISCARD, Store.DISCARD),
                        cleared(target)),
                RESOLVING,
                Subpass.drawing(2).withInputs(1));
        use(quads());
        rectangle(0, 0, 1.5, SIZE, RED);
        nextSubpass();
        use(
                Shaders.fragment(
                        "layout(input_attachment_index = 0, set = 0, binding = 0) uniform subpassInput mean;",
                        "result = subpassLoad(mean).grba;"),
                Binding.input(between));
        fill(WHITE);
        end();
        expectRow(target, bytes(0, 255, 0, 255, 0, 128, 0, 128, 0, 0, 0, 0, 0, 0, 0, 0));
    }

    private Texture samples(Format format) {
        need(format, FormatSupport.MULTISAMPLE);
        return texture(memoryless(format).withSamples(4));
    }

    private static Attachment resolved(Texture texture) {
        return Attachment.of(texture, Load.DISCARD, Store.KEEP);
    }

    private Texture resolvedEdge(Format format) {
        Texture target = target(format);
        begin(List.of(scratch(samples(format)), resolved(target)), RESOLVING);
        use(quads());
        rectangle(0, 0, 1.5, SIZE, RED);
        end();
        return target;
    }

    private void expectRow(Texture target, ByteBuffer row) {
        Bytes.assertNear(Bytes.repeat(row, SIZE), read(target), 1, "the resolve");
    }
}
