package dev.vestige.rhi.testing.conformance;

import static dev.vestige.rhi.testing.conformance.Bytes.bytes;
import static dev.vestige.rhi.testing.conformance.Bytes.ints;
import static dev.vestige.rhi.testing.conformance.Vec4.BLUE;
import static dev.vestige.rhi.testing.conformance.Vec4.GREEN;
import static dev.vestige.rhi.testing.conformance.Vec4.RED;
import static dev.vestige.rhi.testing.conformance.Vec4.WHITE;
import static dev.vestige.rhi.testing.conformance.Vec4.YELLOW;

import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.pass.Subpass;
import dev.vestige.rhi.pipeline.ColorWrite;
import dev.vestige.rhi.pipeline.DepthState;
import dev.vestige.rhi.pipeline.StencilState;
import dev.vestige.rhi.resource.Compare;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureShape;
import dev.vestige.rhi.resource.TextureUsage;
import java.util.List;
import java.util.stream.Stream;

/** Load and store actions, and what a pass may draw to. */
final class PassCases extends Cases {

    PassCases(Rig rig) {
        super(rig);
    }

    @Case
    void clearsToTransparentBlackByDefault() {
        Texture target = texture(drawable(Format.RGBA8, 2, 1), Sketch.toPixels("WW"));
        begin(cleared(target));
        end();
        expect(target, "..");
    }

    @Case
    void readsTheClearValuesAsThePassBegins() {
        clearTo(0, GREEN);
        Texture target = beginOnTarget(2, 1);
        clearTo(0, RED);
        end();
        expect(target, "GG");
    }

    @Case
    void clearsEachAttachmentToTheValueAtItsPosition() {
        Texture first = target(1, 1);
        Texture second = target(1, 1);
        clearTo(0, WHITE);
        clearTo(1, RED);
        clearTo(2, GREEN);
        begin(scratch(texture(drawable(Format.DEPTH16, 1, 1))), cleared(first), cleared(second));
        end();
        expect(first, "R");
        expect(second, "G");
    }

    @Case
    void clearsWhateverMasksAndScissorTheLastDrawHad() {
        Texture target = target(2, 1);
        clear.depth(0).stencil(1);
        RenderPass pass = begin(cleared(target), cleared(texture(drawable(Format.DEPTH24_STENCIL8, 2, 1))));
        use(quads().colorWrite(ColorWrite.NONE).stencil(StencilState.testing(Compare.NEVER, 0)));
        commands.setScissor(0, 0, 0, 0);
        fill(WHITE);
        end();
        clearTo(0, BLUE);
        clear.depth(1).stencil(2);
        begin(pass);
        use(quads().depth(DepthState.testing(Compare.LESS)).stencil(StencilState.testing(Compare.EQUAL, 2)));
        column(1, GREEN, 0.5);
        end();
        expect(target, "BG");
    }

    @Case
    void loadsWhatWasWritten() {
        Texture target = texture(drawable(Format.RGBA8, 2, 2), Sketch.toPixels("RG BW"));
        begin(kept(target));
        use(quads());
        rectangle(1, 0, 1, 1, YELLOW);
        end();
        expect(target, "RY BW");
    }

    @Case
    void loadsWhatAnEarlierSubmitStored() {
        clearTo(0, RED);
        Texture target = beginOnTarget(2, 1);
        end();
        device.submit();
        begin(kept(target));
        use(quads());
        column(1, GREEN, 0);
        end();
        expect(target, "RG");
    }

    @Case
    void storesWhatIsDrawnOverDiscardedContents() {
        Texture target = target(2, 1);
        begin(Attachment.of(target, Load.DISCARD, Store.KEEP));
        use(quads());
        fill(GREEN);
        end();
        expect(target, "GG");
    }

    @Case
    void givesEachAttachmentItsOwnActions() {
        Texture loaded = texture(drawable(Format.RGBA8, 2, 1), Sketch.toPixels("BB"));
        begin(scratch(target(2, 1)), kept(loaded));
        use(quads(Shaders.TWO_OUTPUTS));
        column(0, RED, 0);
        end();
        expect(loaded, "GB");
    }

    @Case
    void drawsToFourAttachmentsOfDifferentFormats() {
        List<Texture> targets = Stream.of(Format.RGBA8, Format.R8, Format.R32_UINT, Format.RGB10A2)
                .map(format -> texture(drawable(format, 1, 1)))
                .toList();
        begin(targets.stream().map(Cases::cleared).toArray(Attachment[]::new));
        use(quads(Shaders.fragment(
                "layout(location = 1) out float grey; layout(location = 2) out uint id; layout(location = 3) out vec4 deep;",
                "result = color; grey = 0.2; id = 0xFEDCBA98u; deep = vec4(0, 1, 0, 1);")));
        fill(RED);
        end();
        expect(targets.get(0), "R");
        expect(read(targets.get(1)), bytes(51));
        expect(read(targets.get(2)), ints(0xFEDCBA98));
        expect(read(targets.get(3)), ints(0xC00FFC00));
    }

    @Case
    void mapsOutputsToAttachmentsThroughTheSubpass() {
        Texture first = target(1, 1);
        Texture second = target(1, 1);
        begin(List.of(cleared(first), cleared(second)), Subpass.drawing(1, 0));
        use(quads(Shaders.TWO_OUTPUTS));
        fill(RED);
        end();
        expect(first, "G");
        expect(second, "R");
    }

    @Case
    void drawsToOneLevelAtItsOwnSize() {
        Texture texture = texture(drawable(Format.RGBA8, 4, 4).withMipLevels(2));
        write(texture, 0, 0, "BBBB BBBB BBBB BBBB");
        drawCorner(cleared(texture).in(1, 0));
        expect(texture, 1, 0, "R. ..");
        expect(texture, 0, 0, "BBBB BBBB BBBB BBBB");
    }

    @Case
    void drawsToOneLayerOfAnArray() {
        Texture array = texture(drawable(Format.RGBA8, 2, 2).withShape(TextureShape.ARRAY, 3));
        write(array, 0, 0, "BB BB");
        write(array, 0, 2, "GG GG");
        drawCorner(kept(array).in(0, 2));
        expect(array, 0, 2, "RG GG");
        expect(array, 0, 0, "BB BB");
    }

    @Case
    void drawsToOneFaceOfACubeUpright() {
        Texture cube = texture(drawable(Format.RGBA8, 2, 2).withShape(TextureShape.CUBE, 6));
        write(cube, 0, 0, "BB BB");
        drawCorner(cleared(cube).in(0, 4));
        expect(cube, 0, 4, "R. ..");
        expect(cube, 0, 0, "BB BB");
    }

    @Case
    void discardsOnlyTheLayerThatItDrawsTo() {
        Texture array = texture(drawable(Format.RGBA8, 2, 2).withShape(TextureShape.ARRAY, 2));
        write(array, 0, 0, "RG BW");
        drawCorner(Attachment.of(array, Load.CLEAR, Store.DISCARD).in(0, 1));
        expect(array, 0, 0, "RG BW");
    }

    @Case
    void testsAgainstMemorylessDepth() {
        Texture target = target();
        begin(cleared(target), scratch(texture(memoryless(Format.DEPTH32F))));
        use(quads().depth(DepthState.writing(Compare.LESS)));
        column(1, GREEN, 0.25);
        fill(RED, 0.5);
        end();
        expect(target, "RGRR RGRR RGRR RGRR");
    }

    @Case
    void readsBackATextureThatIsOnlyAnAttachment() {
        Texture target = texture(TextureDescriptor.of("plain", Format.RGBA8, 2, 2, TextureUsage.ATTACHMENT));
        drawCorner(cleared(target));
        expect(target, "R. ..");
    }

    private void drawCorner(Attachment attachment) {
        begin(attachment);
        use(quads());
        rectangle(0, 0, 1, 1, RED);
        end();
    }
}
