package dev.vestige.rhi.testing.conformance;

import static dev.vestige.rhi.testing.conformance.Bytes.bytes;
import static dev.vestige.rhi.testing.conformance.Bytes.floats;
import static dev.vestige.rhi.testing.conformance.Bytes.ints;
import static dev.vestige.rhi.testing.conformance.Bytes.join;
import static dev.vestige.rhi.testing.conformance.Vec4.BLACK;
import static dev.vestige.rhi.testing.conformance.Vec4.BLUE;
import static dev.vestige.rhi.testing.conformance.Vec4.GREEN;
import static dev.vestige.rhi.testing.conformance.Vec4.RED;
import static dev.vestige.rhi.testing.conformance.Vec4.WHITE;
import static dev.vestige.rhi.testing.conformance.Vec4.YELLOW;

import dev.vestige.rhi.device.Readback;
import dev.vestige.rhi.pipeline.ColorWrite;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.pipeline.Primitive;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.rhi.pipeline.VertexLayout.Step;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureRegion;
import java.util.ArrayList;
import java.util.List;

/** Commands take effect in the order recorded, with no barrier from the caller. */
final class OrderCases extends Cases {

    OrderCases(Rig rig) {
        super(rig);
    }

    @Case
    void drawsSeeTheUniformsWrittenBeforeThem() {
        Buffer buffer = buffer(RED.toFloats(), BufferUsage.UNIFORM);
        Texture target = blank(3);
        drawColumn(target, 0, Shaders.UNIFORM, Binding.uniform(buffer));
        commands.writeBuffer(buffer, 0, GREEN.toFloats());
        drawColumn(target, 1, Shaders.UNIFORM, Binding.uniform(buffer));
        commands.writeBuffer(buffer, 0, floats(1));
        drawColumn(target, 2, Shaders.UNIFORM, Binding.uniform(buffer));
        commands.writeBuffer(buffer, 0, BLUE.toFloats());
        expect(target, "RGY");
    }

    @Case
    void drawsSeeTheTexelsWrittenBeforeThem() {
        Texture texture = texture("R");
        Texture target = blank(2);
        drawColumn(target, 0, Shaders.TEXTURED, sampled(texture));
        write(texture, 0, 0, "G");
        drawColumn(target, 1, Shaders.TEXTURED, sampled(texture));
        write(texture, 0, 0, "B");
        expect(target, "RG");
    }

    @Case
    void drawsSeeTheVerticesAndIndicesWrittenBeforeThem() {
        Buffer vertices = buffer(floats(-0.75, -0.25), BufferUsage.VERTEX);
        Buffer indices = buffer(ints(0), BufferUsage.INDEX);
        Texture target = blank(4);
        Runnable drawPoint = () -> {
            begin(kept(target));
            use(pipeline(
                            Shaders.vertex(
                                    "layout(location = 0) in float x;",
                                    "gl_Position = vec4(x, 0, 0, 1); gl_PointSize = 1.0;"),
                            Shaders.FLAT)
                    .primitive(Primitive.POINTS)
                    .vertexLayouts(VertexLayout.packed(Step.VERTEX, 0, VertexFormat.FLOAT)));
            commands.setVertexBuffer(0, vertices, 0);
            commands.setIndexBuffer(indices, IndexFormat.UINT32, 0);
            commands.drawIndexed(0, 1, 1);
            end();
        };
        drawPoint.run();
        commands.writeBuffer(indices, 0, ints(1));
        drawPoint.run();
        commands.writeBuffer(vertices, 4, floats(0.75));
        drawPoint.run();
        expect(target, "WW.W");
    }

    @Case
    void drawsSeeWhatWasCopiedBeforeThem() {
        Buffer colors = buffer(join(GREEN.toFloats(), BLUE.toFloats()));
        Buffer tint = buffer(RED.toFloats(), BufferUsage.UNIFORM);
        Texture target = blank(2);
        for (int x = 0; x < 2; x++) {
            commands.copyBuffer(colors, 16 * x, tint, 0, 16);
            drawColumn(target, x, Shaders.UNIFORM, Binding.uniform(tint));
        }
        expect(target, "GB");
    }

    @Case
    void aWriteOverridesAnEarlierCopyAndSparesALaterOne() {
        Buffer source = buffer(ints(1, 2));
        Buffer destination = buffer(ints(0, 0));
        commands.copyBuffer(source, 0, destination, 0, 8);
        commands.writeBuffer(destination, 0, ints(3));
        commands.writeBuffer(source, 4, ints(4));
        expect(read(destination), ints(3, 2));
    }

    @Case
    void aWriteOverridesAnEarlierDraw() {
        clearTo(0, RED);
        Texture target = beginOnTarget(2, 1);
        end();
        commands.writeTexture(target, new TextureRegion(1, 0, 1, 1), Sketch.toPixels("G"));
        expect(target, "RG");
    }

    @Case
    void bufferReadbacksSeeTheirOwnPointOfTheStream() {
        Buffer buffer = buffer(ints(1));
        Readback first = rig.own(commands.readBuffer(buffer, 0, 4));
        commands.writeBuffer(buffer, 0, ints(2));
        Readback second = rig.own(commands.readBuffer(buffer, 0, 4));
        commands.writeBuffer(buffer, 0, ints(3));
        expect(second.await(), ints(2));
        expect(first.await(), ints(1));
    }

    @Case
    void textureReadbacksOutlastManyLaterFrames() {
        Texture target = target(1, 1);
        List<Readback> frames = new ArrayList<>();
        for (int frame = 0; frame < 12; frame++) {
            clearTo(0, new Vec4(frame / 255.0, 0, 0, 1));
            begin(cleared(target));
            end();
            frames.add(rig.own(commands.readTexture(target, TextureRegion.of(target))));
            device.submit();
        }
        for (int frame = 0; frame < 12; frame++) {
            expect(frames.get(frame).await(), bytes(frame, 0, 0, 255));
        }
    }

    @Case
    void framesInFlightKeepTheirOwnUploads() {
        Buffer buffer = buffer(WHITE.toFloats(), BufferUsage.UNIFORM);
        Texture target = blank(12);
        for (int frame = 0; frame < 12; frame++) {
            commands.writeBuffer(
                    buffer,
                    0,
                    List.of(RED, GREEN, BLUE, YELLOW, BLACK).get(frame % 5).toFloats());
            drawColumn(target, frame, Shaders.UNIFORM, Binding.uniform(buffer));
            device.submit();
        }
        expect(target, "RGBYKRGBYKRG");
    }

    @Case
    void twoTexturesTakeTurnsAsSourceAndTarget() {
        List<Texture> textures = List.of(blank(1), blank(1));
        ShaderSource brighten =
                Shaders.fragment(Shaders.sampler("sampler2D"), "result = texture(image, uv) + vec4(0.2, 0, 0, 0);");
        for (int turn = 0; turn < 4; turn++) {
            drawColumn(textures.get((turn + 1) % 2), 0, brighten, sampled(textures.get(turn % 2)));
        }
        expectAll(textures.get(0), 204, 0, 0, 0);
    }

    @Case
    void aCopyIgnoresTheLastPassesScissorAndMask() {
        Texture source = texture("RG BW");
        Texture target = beginOnTarget(2, 2);
        use(quads().colorWrite(ColorWrite.NONE));
        commands.setScissor(0, 0, 1, 1);
        fill(WHITE);
        end();
        commands.copyTexture(source, TextureRegion.of(source), target, TextureRegion.of(target));
        expect(target, "RG BW");
    }

    @Case
    void aTransferBetweenPassesLeavesAReusedGroupIntact() {
        BindGroup group = group(sampled(texture("G")));
        Texture target = blank(2);
        for (int x = 0; x < 2; x++) {
            begin(kept(target));
            use(quads(Shaders.TEXTURED).groups(ONE_TEXTURE));
            commands.setBindGroup(0, group);
            column(x, WHITE, 0);
            end();
            expect(texture("R"), "R");
        }
        expect(target, "GG");
    }

    private Texture blank(int width) {
        return texture(drawable(Format.RGBA8, width, 1), Bytes.zeros(4 * width));
    }

    private void drawColumn(Texture target, int x, ShaderSource fragment, Binding binding) {
        begin(kept(target));
        use(fragment, binding);
        column(x, WHITE, 0);
        end();
    }
}
