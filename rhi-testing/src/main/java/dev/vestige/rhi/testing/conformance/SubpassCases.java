package dev.vestige.rhi.testing.conformance;

import static dev.vestige.rhi.testing.conformance.Bytes.bytes;
import static dev.vestige.rhi.testing.conformance.Bytes.ints;
import static dev.vestige.rhi.testing.conformance.Bytes.join;
import static dev.vestige.rhi.testing.conformance.Vec4.BLUE;
import static dev.vestige.rhi.testing.conformance.Vec4.GREEN;
import static dev.vestige.rhi.testing.conformance.Vec4.RED;
import static dev.vestige.rhi.testing.conformance.Vec4.WHITE;
import static dev.vestige.rhi.testing.conformance.Vec4.YELLOW;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.vestige.rhi.device.Capability;
import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pass.Subpass;
import dev.vestige.rhi.pipeline.Blend;
import dev.vestige.rhi.pipeline.DepthState;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.Compare;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import java.util.List;

/** Subpasses and their inputs, which must behave alike with and without native fetch. */
final class SubpassCases extends Cases {
    private static final String CORNER = "RRGG BBBB BBBB BBBB";
    private static final String INPUT = input("subpassInput", 0, "first");
    private static final ShaderSource COPY = Shaders.fragment(INPUT, "result = subpassLoad(first);");
    private static final ShaderSource ADD = Shaders.fragment(INPUT, "result = subpassLoad(first) + color;");

    /** Turns red to green, green to blue and blue to red. */
    private static final ShaderSource ROTATE = Shaders.fragment(INPUT, "result = subpassLoad(first).brga;");

    private static final ShaderSource DEPTH = Shaders.fragment(INPUT, "result = vec4(subpassLoad(first).r, 0, 0, 1);");

    private final Texture source = target();
    private final Texture target = target();

    SubpassCases(Rig rig) {
        super(rig);
    }

    @Case
    void readsTheSamePixelOfAnEarlierSubpass() {
        beginReading(cleared(source));
        drawCorner();
        nextSubpass();
        apply(ROTATE, source);
        end();
        expect(target, "GGBB RRRR RRRR RRRR");
    }

    @Case
    void readsAnInputThatIsHandedToAFunction() {
        beginReading(cleared(source));
        drawCorner();
        nextSubpass();
        apply(
                Shaders.fragment(
                        INPUT + "vec4 load(subpassInput from) { return subpassLoad(from); }", "result = load(first);"),
                source);
        end();
        expect(target, CORNER);
    }

    @Case
    void leavesAnInputAsItWas() {
        beginReading(cleared(source));
        drawCorner();
        nextSubpass();
        apply(ROTATE, source);
        end();
        expect(source, CORNER);
    }

    @Case
    void readsAMemorylessInput() {
        Texture between = texture(memoryless(Format.RGBA8));
        beginReading(scratch(between));
        drawCorner();
        nextSubpass();
        apply(COPY, between);
        end();
        expect(target, CORNER);
    }

    @Case
    void readsAnInputThatWasOnlyCleared() {
        clearTo(0, RED);
        beginReading(scratch(source));
        nextSubpass();
        apply(ROTATE, source);
        end();
        expectAll(target, 0, 255, 0, 255);
    }

    @Case
    void readsALoadedInputInTheFirstSubpass() {
        write(source, 0, 0, CORNER);
        begin(List.of(kept(source), cleared(target)), Subpass.drawing(1).withInputs(0));
        apply(COPY, source);
        end();
        expect(target, CORNER);
    }

    @Case
    void readsAClearedInputInTheFirstSubpass() {
        clearTo(1, GREEN);
        begin(List.of(cleared(target), scratch(source)), Subpass.drawing(0).withInputs(1));
        apply(COPY, source);
        end();
        expectAll(target, 0, 255, 0, 255);
    }

    @Case
    void clearsAnAttachmentThatALaterSubpassUsesFirst() {
        clearTo(1, YELLOW);
        beginReading(scratch(source));
        commands.setScissor(0, 0, 3, 1);
        drawCorner();
        nextSubpass();
        apply(COPY, source);
        end();
        expect(target, "RRGY YYYY YYYY YYYY");
    }

    @Case
    void readsEveryRenderableFormatAsAnInput() {
        for (Texel texel : Texel.with(FormatSupport.RENDER, device)) {
            Texture between = texture(memoryless(texel.format()));
            clearTo(0, texel.value());
            beginReading(scratch(between));
            nextSubpass();
            apply(
                    Shaders.probe(
                            texel.format() == Format.R32_UINT ? input("usubpassInput", 0, "first") : INPUT,
                            "vec4(subpassLoad(first))"),
                    between);
            end();
            probed(target).assertNear(texel.value(), 2 * texel.precision(), texel.format());
        }
    }

    @Case
    void numbersInputsByTheirPlaceInTheSubpass() {
        Texture other = target();
        begin(
                List.of(scratch(source), scratch(other), cleared(target)),
                Subpass.drawing(0, 1),
                Subpass.drawing(2).withInputs(1, 0));
        use(quads(Shaders.TWO_OUTPUTS));
        fill(new Vec4(0.2, 0.6, 0, 1));
        nextSubpass();
        use(
                Shaders.fragment(
                        INPUT + input("subpassInput", 1, "next"),
                        "result = vec4(subpassLoad(first).r, subpassLoad(next).r, 0, 1);"),
                Binding.input(other),
                Binding.input(source));
        fill(WHITE);
        end();
        expectAll(target, 153, 51, 0, 255);
    }

    @Case
    void mixesAnInputWithOtherBindings() {
        BindGroup tint = group(uniform(new Vec4(0.2, 0, 0, 0)));
        BindGroup images = group(sampled(texture("G")), Binding.input(source));
        clearTo(0, BLUE);
        beginReading(scratch(source));
        nextSubpass();
        use(quads(Shaders.fragment(
                        Shaders.block(0, 0, "tint") + """
      layout(set = 1, binding = 0) uniform sampler2D image;
      layout(input_attachment_index = 0, set = 1, binding = 1) uniform subpassInput below;
      vec4 fetch() { return subpassLoad(below); }
      """, "result = tint.value + texture(image, uv) + fetch();"))
                .groups(ONE_UNIFORM, images.descriptor().layout()));
        commands.setBindGroup(0, tint);
        commands.setBindGroup(1, images);
        fill(WHITE);
        end();
        expectAll(target, 51, 255, 255, 255);
    }

    @Case
    void preservesAnAttachmentThroughASubpassThatIgnoresIt() {
        Texture between = texture(memoryless(Format.RGBA8));
        begin(
                List.of(scratch(between), cleared(target)),
                Subpass.drawing(0),
                Subpass.drawing(1),
                Subpass.drawing(1).withInputs(0));
        drawCorner();
        nextSubpass();
        use(quads());
        fill(WHITE);
        nextSubpass();
        commands.setScissor(0, 0, 4, 2);
        apply(COPY, between);
        end();
        expect(target, "RRGG BBBB WWWW WWWW");
    }

    @Case
    void drawsBackToAnAttachmentThatItRead() {
        begin(
                List.of(cleared(target), scratch(source)),
                Subpass.drawing(0),
                Subpass.drawing(1).withInputs(0),
                Subpass.drawing(0).withInputs(1));
        drawCorner();
        nextSubpass();
        apply(ROTATE, target);
        nextSubpass();
        apply(ROTATE, source);
        end();
        expect(target, "BBRR GGGG GGGG GGGG");
    }

    @Case
    void blendsIntoItsColorButNotItsInput() {
        clearTo(0, RED);
        clearTo(1, GREEN);
        beginReading(cleared(source));
        nextSubpass();
        BindGroup inputs = group(Binding.input(source));
        use(quads(COPY).groups(inputs.descriptor().layout()).blend(Blend.ADDITIVE));
        commands.setBindGroup(0, inputs);
        fill(WHITE);
        end();
        expectAll(target, 255, 255, 0, 255);
        expectAll(source, 255, 0, 0, 255);
    }

    @Case
    void keepsAllButThePipelineIntoTheNextSubpass() {
        BindGroup tint = group(uniform(GREEN));
        begin(List.of(scratch(source), cleared(target)), Subpass.drawing(0), Subpass.drawing(1));
        use(quads(Shaders.UNIFORM).groups(ONE_UNIFORM));
        commands.setBindGroup(0, tint);
        commands.setViewport(0, 0, 4, 2);
        commands.setScissor(1, 0, 3, 4);
        quad(new Vec4(-1, 1, 0.5, -1), WHITE, 0, 0);
        nextSubpass();
        use(quads(Shaders.UNIFORM).groups(ONE_UNIFORM));
        commands.draw(0, 6, 1);
        end();
        expect(target, ".GG. .GG. .... ....");
    }

    @Case
    void readsInPlaceWhatTheSubpassBeforeDrew() {
        begin(List.of(cleared(target)), Subpass.drawing(0), Subpass.drawing(0).withInputs(0));
        drawCorner();
        nextSubpass();
        apply(ROTATE, target);
        end();
        expect(target, "GGBB RRRR RRRR RRRR");
    }

    @Case
    void readsInPlaceWhatEachEarlierDrawLeft() {
        write(target, 0, 0, CORNER);
        begin(List.of(kept(target)), Subpass.drawing(0).withInputs(0));
        use(ROTATE, Binding.input(target));
        rectangle(0, 0, 3, 2, WHITE);
        rectangle(1, 0, 3, 3, WHITE);
        end();
        expect(target, "GBRB RGGR BRRR BBBB");
    }

    @Case
    void readsInPlaceAfterADrawThatDoesNotRead() {
        begin(List.of(cleared(target)), Subpass.drawing(0).withInputs(0));
        apply(ROTATE, target);
        drawCorner();
        apply(ROTATE, target);
        end();
        expect(target, "GGBB RRRR RRRR RRRR");
    }

    @Case
    void readsInPlaceAfterWritingTheOutput() {
        clearTo(0, RED);
        begin(List.of(cleared(target)), Subpass.drawing(0).withInputs(0));
        apply(Shaders.fragment(INPUT, "result = vec4(0, 1, 0, 0); result += subpassLoad(first);"), target);
        end();
        expectAll(target, 255, 255, 0, 255);
    }

    @Case(needs = Capability.COHERENT_FETCH)
    void readsInPlaceItsOwnEarlierPrimitives() {
        begin(List.of(cleared(target)), Subpass.drawing(0).withInputs(0));
        use(ADD, Binding.input(target));
        fill(new Vec4(0.2, 0, 0, 0.2));
        commands.draw(0, 6, 3);
        end();
        expectAll(target, 204, 0, 0, 204);
    }

    @Case
    void readsDepthInEveryFormat() {
        for (Format format : List.of(Format.DEPTH16, Format.DEPTH32F, Format.DEPTH24_STENCIL8)) {
            Texture depth = texture(memoryless(format));
            begin(
                    List.of(scratch(depth), cleared(target)),
                    Subpass.drawing(1).withDepth(0),
                    Subpass.drawing(1).withInputs(0));
            use(quads().depth(DepthState.writing(Compare.LESS)));
            rectangle(0, 0, 1, 2, WHITE);
            nextSubpass();
            apply(DEPTH, depth);
            end();
            assertEquals("KRRR KRRR RRRR RRRR", sketch(target, 0, 0), format.name());
        }
    }

    @Case
    void readsDepthWhileTestingAgainstIt() {
        Texture depth = target(Format.DEPTH32F);
        begin(
                List.of(cleared(target), cleared(depth)),
                Subpass.drawing().withDepth(1),
                Subpass.drawing(0).withDepth(1).withInputs(1));
        use(quads(Shaders.DEPTH_ONLY).depth(DepthState.writing(Compare.LESS)));
        fill(WHITE, 0.6);
        column(0, WHITE, 0.2);
        nextSubpass();
        BindGroup inputs = group(Binding.input(depth));
        use(quads(DEPTH).groups(inputs.descriptor().layout()).depth(DepthState.testing(Compare.LESS)));
        commands.setBindGroup(0, inputs);
        fill(WHITE, 0.4);
        end();
        Bytes.assertNear(
                Bytes.repeat(join(ints(0), Bytes.repeat(bytes(153, 0, 0, 255), 3)), SIZE),
                read(target),
                1,
                "the depth read");
        assertEquals(0.6, sample(sampled(depth), 0.5, 0.5, 0).x(), 1e-6, "the depth stored");
    }

    @Case
    void readsDepthAndColorInPlaceTogether() {
        Texture depth = texture(memoryless(Format.DEPTH32F));
        begin(
                List.of(cleared(target), scratch(depth)),
                Subpass.drawing(0).withDepth(1),
                Subpass.drawing(0).withInputs(0, 1),
                Subpass.drawing(0).withDepth(1));
        use(quads().depth(DepthState.writing(Compare.LESS)));
        fill(BLUE, 0.4);
        nextSubpass();
        use(
                Shaders.fragment(
                        INPUT + input("subpassInput", 1, "depth"),
                        "result = subpassLoad(first) + vec4(subpassLoad(depth).r, 0, 0, 0);"),
                Binding.input(target),
                Binding.input(depth));
        fill(WHITE);
        nextSubpass();
        use(quads().depth(DepthState.writing(Compare.LESS)));
        fill(WHITE, 0.5);
        end();
        expectAll(target, 102, 0, 255, 255);
    }

    @Case
    void ignoresTheDepthAttachmentInASubpassWithoutIt() {
        clear.depth(0);
        begin(
                List.of(cleared(target), scratch(target(Format.DEPTH16))),
                Subpass.drawing(0).withDepth(1),
                Subpass.drawing(0));
        use(quads().depth(DepthState.writing(Compare.LESS)));
        fill(WHITE, 0.5);
        nextSubpass();
        drawCorner();
        end();
        expect(target, CORNER);
    }

    @Case
    void readsFreshInputsEachTimeThePassRuns() {
        clearTo(0, RED);
        RenderPass pass = beginReading(scratch(source));
        nextSubpass();
        apply(COPY, source);
        end();
        clearTo(0, GREEN);
        begin(pass);
        nextSubpass();
        apply(COPY, source);
        end();
        expectAll(target, 0, 255, 0, 255);
    }

    private static String input(String type, int index, String name) {
        return "layout(input_attachment_index = " + index + ", set = 0, binding = " + index + ") uniform " + type + " "
                + name + ";\n";
    }

    /** Begins a subpass that draws to the input; the next reads it and draws to the target. */
    private RenderPass beginReading(Attachment input) {
        return begin(
                List.of(input, cleared(target)),
                Subpass.drawing(0),
                Subpass.drawing(1).withInputs(0));
    }

    private void drawCorner() {
        use(quads());
        fill(BLUE);
        rectangle(0, 0, 2, 1, RED);
        rectangle(2, 0, 2, 1, GREEN);
    }

    private void apply(ShaderSource fragment, Texture input) {
        use(fragment, Binding.input(input));
        fill(WHITE);
    }
}
