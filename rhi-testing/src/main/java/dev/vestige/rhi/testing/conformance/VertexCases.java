package dev.vestige.rhi.testing.conformance;

import static dev.vestige.rhi.testing.conformance.Bytes.bytes;
import static dev.vestige.rhi.testing.conformance.Bytes.floats;
import static dev.vestige.rhi.testing.conformance.Bytes.ints;
import static dev.vestige.rhi.testing.conformance.Bytes.join;
import static dev.vestige.rhi.testing.conformance.Bytes.shorts;

import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.pipeline.Primitive;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.pipeline.VertexAttribute;
import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.rhi.pipeline.VertexLayout.Step;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Texture;
import java.nio.ByteBuffer;
import java.util.List;

/** Vertex, instance and index buffers. Most cases draw points in a row of four pixels. */
final class VertexCases extends Cases {
    private static final String POINT = "gl_PointSize = 1.0; gl_Position = vec4((x + 0.5) / 2 - 1, 0, 0, 1);";
    private static final ShaderSource POINTS = Shaders.vertex(
            "layout(location = 0) in float x; layout(location = 1) in vec4 tint;", "color = tint;" + POINT);
    private static final VertexLayout PLACES = VertexLayout.packed(Step.VERTEX, 0, VertexFormat.FLOAT);
    private static final VertexLayout TINTS = VertexLayout.packed(Step.VERTEX, 1, VertexFormat.UNORM8X4);

    /** An attribute as it is stored, and as a shader should read it. */
    private record Attribute(ByteBuffer stored, Vec4 value) {}

    VertexCases(Rig rig) {
        super(rig);
    }

    @Case
    void readsEveryFormatAndFillsInTheMissingComponents() {
        for (VertexFormat format : VertexFormat.values()) {
            Attribute attribute = example(format);
            Buffer buffer = buffer(Bytes.repeat(attribute.stored(), 3), BufferUsage.VERTEX);
            Texture target = beginOnTarget(4, 1);
            String type = format.name().startsWith("UINT") ? "uvec4" : "vec4";
            ShaderSource reading = Shaders.vertex(
                    "layout(location = 0) in " + type + " given;",
                    "color = vec4(given); gl_Position = vec4((gl_VertexIndex & 2) * 2 - 1, (gl_VertexIndex & 1) * 4 - 1, 0, 1);");
            use(pipeline(reading, Shaders.probe("", "color"))
                    .vertexLayouts(VertexLayout.packed(Step.VERTEX, 0, format)));
            commands.setVertexBuffer(0, buffer, 0);
            commands.draw(0, 3, 1);
            end();
            probed(target).assertNear(attribute.value(), 1e-6, format);
        }
    }

    private static Attribute example(VertexFormat format) {
        return switch (format) {
            case FLOAT -> new Attribute(floats(-1.5), new Vec4(-1.5, 0, 0, 1));
            case FLOAT2 -> new Attribute(floats(1.5, 2), new Vec4(1.5, 2, 0, 1));
            case FLOAT3 -> new Attribute(floats(1.5, 2, -3), new Vec4(1.5, 2, -3, 1));
            case FLOAT4 -> new Attribute(floats(1.5, 2, -3, 100_000), new Vec4(1.5, 2, -3, 100_000));
            case HALF2 -> new Attribute(shorts(0x3E00, 0xC000), new Vec4(1.5, -2, 0, 1));
            case HALF4 -> new Attribute(shorts(0x3E00, 0xC000, 0x3400, 0x5640), new Vec4(1.5, -2, 0.25, 100));
            case UNORM8X4 -> new Attribute(bytes(0, 51, 204, 255), new Vec4(0, 0.2, 0.8, 1));
            // Zero and the values near it are left out: OpenGL before 4.2 may map them half a step off.
            case SNORM8X4 -> new Attribute(bytes(127, -128, -128, 127), new Vec4(1, -1, -1, 1));
            case UNORM16X2 -> new Attribute(shorts(13107, 65535), new Vec4(0.2, 1, 0, 1));
            case UNORM16X4 -> new Attribute(shorts(0, 13107, 52428, 65535), new Vec4(0, 0.2, 0.8, 1));
            case SNORM16X4 -> new Attribute(shorts(-32768, 32767, 32767, -32768), new Vec4(-1, 1, 1, -1));
            case UINT8X4 -> new Attribute(bytes(1, 2, 128, 255), new Vec4(1, 2, 128, 255));
            case UINT16X4 -> new Attribute(shorts(1, 256, 32768, 65535), new Vec4(1, 256, 32768, 65535));
            case UINT -> new Attribute(ints(16_777_215), new Vec4(16_777_215, 0, 0, 1));
            case UINT4 -> new Attribute(ints(1, 70_000, 0x80000000, 4), new Vec4(1, 70_000, 2_147_483_648.0, 4));
        };
    }

    @Case
    void readsInterleavedAttributesWithPadding() {
        Buffer buffer = vertices(join(Sketch.toPixels("RW"), floats(2, 0), Sketch.toPixels("GW"), floats(0, 0)));
        Texture target = beginPoints(new VertexLayout(
                16,
                Step.VERTEX,
                List.of(
                        new VertexAttribute(0, VertexFormat.FLOAT, 8),
                        new VertexAttribute(1, VertexFormat.UNORM8X4, 0))));
        commands.setVertexBuffer(0, buffer, 0);
        commands.draw(0, 2, 1);
        end();
        expect(target, "G.R.");
    }

    @Case
    void readsTwoSlotsFromOneBuffer() {
        Buffer buffer = vertices(join(floats(3, 1), Sketch.toPixels("RG")));
        Texture target = beginPoints(TINTS, PLACES);
        commands.setVertexBuffer(0, buffer, 8);
        commands.setVertexBuffer(1, buffer, 0);
        commands.draw(0, 2, 1);
        end();
        expect(target, ".G.R");
    }

    @Case
    void noticesANewOffsetInTheSameVertexBuffer() {
        Buffer tints = vertices(Sketch.toPixels("WB"));
        Texture target = beginRow();
        commands.setVertexBuffer(1, tints, 0);
        commands.draw(0, 2, 1);
        commands.setVertexBuffer(1, tints, 4);
        commands.draw(0, 1, 1);
        end();
        expect(target, "BB..");
    }

    @Case
    void noticesANewStrideOverTheSameVertexBuffer() {
        Texture target = beginRow();
        commands.draw(0, 4, 1);
        use(points(PLACES, new VertexLayout(8, Step.VERTEX, TINTS.attributes())));
        commands.draw(1, 1, 1);
        end();
        expect(target, "RBBW");
    }

    @Case
    void startsAtTheFirstVertex() {
        Texture target = beginRow();
        commands.draw(1, 2, 1);
        end();
        expect(target, ".GB.");
    }

    @Case
    void drawsNothingForACountOfZero() {
        Buffer indices = indices(shorts(1, 2));
        Texture target = beginRow();
        commands.setIndexBuffer(indices, IndexFormat.UINT16, 0);
        commands.draw(0, 0, 1);
        commands.draw(0, 4, 0);
        commands.drawIndexed(0, 0, 1);
        commands.drawIndexed(0, 2, 0);
        commands.draw(3, 1, 1);
        end();
        expect(target, "...W");
    }

    @Case
    void numbersVerticesFromTheFirstAndInstancesFromZero() {
        Texture target = beginOnTarget(4, 1);
        use(numbered());
        commands.draw(1, 1, 2);
        end();
        expect(target, ".KR.");
    }

    @Case
    void numbersIndexedVerticesByTheirIndex() {
        Buffer indices = indices(shorts(0, 2));
        Texture target = beginOnTarget(4, 1);
        use(numbered());
        commands.setIndexBuffer(indices, IndexFormat.UINT16, 0);
        commands.drawIndexed(1, 1, 2);
        end();
        expect(target, "..KR");
    }

    @Case
    void stepsInstanceAttributesOncePerInstance() {
        Buffer places = vertices(floats(1, 3, 0));
        Texture target = beginRow();
        use(points(VertexLayout.packed(Step.INSTANCE, 0, VertexFormat.FLOAT), TINTS));
        commands.setVertexBuffer(0, places, 4);
        commands.draw(2, 1, 2);
        end();
        expect(target, "B..B");
    }

    @Case
    void stepsPerVertexAgainAfterAnInstancedDraw() {
        Texture target = beginRow();
        use(points(PLACES, VertexLayout.packed(Step.INSTANCE, 1, VertexFormat.UNORM8X4)));
        commands.draw(0, 2, 1);
        use(points(PLACES, TINTS));
        commands.draw(2, 2, 1);
        end();
        expect(target, "RRBW");
    }

    @Case
    void drawsARunOfShortIndices() {
        Buffer indices = indices(shorts(1, 3, 0, 2));
        Texture target = beginRow();
        commands.setIndexBuffer(indices, IndexFormat.UINT16, 0);
        commands.drawIndexed(1, 2, 1);
        end();
        expect(target, "R..W");
    }

    @Case
    void drawsIntIndicesBeyondTheRangeOfShorts() {
        Buffer places = vertices(Bytes.zeros(4 * 70_001).putFloat(4 * 65_535, 1).putFloat(4 * 70_000, 3));
        Buffer tint = vertices(Sketch.toPixels("G"));
        Buffer indices = indices(ints(0, 65_535, 70_000));
        Texture target = beginPoints(PLACES, VertexLayout.packed(Step.INSTANCE, 1, VertexFormat.UNORM8X4));
        commands.setVertexBuffer(0, places, 0);
        commands.setVertexBuffer(1, tint, 0);
        commands.setIndexBuffer(indices, IndexFormat.UINT32, 0);
        commands.drawIndexed(1, 2, 1);
        end();
        expect(target, ".G.G");
    }

    @Case
    void addsTheIndexBuffersOffsetToTheFirstIndex() {
        Buffer indices = indices(shorts(0, 1, 2, 3));
        Texture target = beginRow();
        commands.setIndexBuffer(indices, IndexFormat.UINT16, 0);
        commands.drawIndexed(0, 1, 1);
        commands.setIndexBuffer(indices, IndexFormat.UINT16, 2);
        commands.drawIndexed(1, 1, 1);
        end();
        expect(target, "R.B.");
    }

    @Case
    void noticesANewFormatOfTheSameIndexBuffer() {
        Buffer indices = indices(join(shorts(0, 1), ints(3)));
        Texture target = beginRow();
        commands.setIndexBuffer(indices, IndexFormat.UINT16, 0);
        commands.drawIndexed(1, 1, 1);
        commands.setIndexBuffer(indices, IndexFormat.UINT32, 0);
        commands.drawIndexed(1, 1, 1);
        end();
        expect(target, ".G.W");
    }

    @Case
    void keepsTheIndexBufferWhenTheVertexLayoutChanges() {
        Buffer indices = indices(shorts(1, 3));
        Texture target = beginRow();
        commands.setIndexBuffer(indices, IndexFormat.UINT16, 0);
        commands.drawIndexed(0, 1, 1);
        use(points(PLACES, VertexLayout.packed(Step.INSTANCE, 1, VertexFormat.UNORM8X4)));
        commands.drawIndexed(1, 1, 1);
        end();
        expect(target, ".G.R");
    }

    @Case
    void readsVerticesAndIndicesFromOneBuffer() {
        Buffer both = buffer(join(Sketch.toPixels("YK"), shorts(1, 0)), BufferUsage.VERTEX, BufferUsage.INDEX);
        Texture target = beginRow();
        commands.setVertexBuffer(1, both, 0);
        commands.setIndexBuffer(both, IndexFormat.UINT16, 8);
        commands.drawIndexed(0, 1, 1);
        end();
        expect(target, ".K..");
    }

    @Case
    void readsTheLastAttributeLocation() {
        int last = Limit.VERTEX_ATTRIBUTES.floor() - 1;
        Texture target = beginRow();
        ShaderSource sparse = Shaders.vertex(
                "layout(location = 0) in float x; layout(location = " + last + ") in vec4 tint;",
                "color = tint;" + POINT);
        use(pipeline(sparse, Shaders.FLAT)
                .primitive(Primitive.POINTS)
                .vertexLayouts(PLACES, VertexLayout.packed(Step.VERTEX, last, VertexFormat.UNORM8X4)));
        commands.draw(0, 4, 1);
        end();
        expect(target, "RGBW");
    }

    private Buffer vertices(ByteBuffer contents) {
        return buffer(contents, BufferUsage.VERTEX);
    }

    private Buffer indices(ByteBuffer contents) {
        return buffer(contents, BufferUsage.INDEX);
    }

    private RenderPipelineDescriptor.Builder points(VertexLayout... layouts) {
        return pipeline(POINTS, Shaders.FLAT).primitive(Primitive.POINTS).vertexLayouts(layouts);
    }

    /** A point at the sum of its vertex and instance numbers: black in instance 0, and red in instance 1. */
    private RenderPipelineDescriptor.Builder numbered() {
        return pipeline(
                        Shaders.vertex(
                                "",
                                "float x = gl_VertexIndex + gl_InstanceIndex; color = vec4(gl_InstanceIndex, 0, 0, 1);"
                                        + POINT),
                        Shaders.FLAT)
                .primitive(Primitive.POINTS);
    }

    private Texture beginPoints(VertexLayout... layouts) {
        Texture target = beginOnTarget(4, 1);
        use(points(layouts));
        return target;
    }

    /** Begins a pass in which vertices 0 to 3 draw {@code RGBW}. */
    private Texture beginRow() {
        Buffer places = vertices(floats(0, 1, 2, 3));
        Buffer tints = vertices(Sketch.toPixels("RGBW"));
        Texture target = beginPoints(PLACES, TINTS);
        commands.setVertexBuffer(0, places, 0);
        commands.setVertexBuffer(1, tints, 0);
        return target;
    }
}
