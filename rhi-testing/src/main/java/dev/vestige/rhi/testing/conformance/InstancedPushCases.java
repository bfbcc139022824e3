package dev.vestige.rhi.testing.conformance;

import static dev.vestige.rhi.testing.conformance.Bytes.floats;
import static dev.vestige.rhi.testing.conformance.Bytes.ints;
import static dev.vestige.rhi.testing.conformance.Bytes.join;
import static dev.vestige.rhi.testing.conformance.Vec4.BLUE;
import static dev.vestige.rhi.testing.conformance.Vec4.GREEN;
import static dev.vestige.rhi.testing.conformance.Vec4.RED;

import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.pipeline.Primitive;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.rhi.pipeline.VertexLayout.Step;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Texture;

/** Push constants beside instances and attributes, through which a backend may carry them. */
final class InstancedPushCases extends Cases {
    InstancedPushCases(Rig rig) {
        super(rig);
    }

    @Case
    void givesEveryInstanceTheSameConstantsAndCountsThemFromZero() {
        Buffer indices = buffer(ints(0), BufferUsage.INDEX);
        Texture target = beginOnTarget(8, 1);
        use(points("", "gl_InstanceIndex"));
        commands.setIndexBuffer(indices, IndexFormat.UINT32, 0);
        push(RED, 0);
        commands.draw(0, 1, 2);
        push(GREEN, 2);
        commands.draw(0, 1, 2);
        push(BLUE, 5);
        commands.drawIndexed(0, 1, 3);
        end();
        expect(target, "RRGG.BBB");
    }

    @Case
    void readsAttributesFromTheirStartAfterAnyPush() {
        Buffer columns = buffer(floats(1, 3, 3, 3, 3, 3, 3, 3), BufferUsage.VERTEX);
        Texture target = beginOnTarget(8, 1);
        commands.setVertexBuffer(0, columns, 0);
        use(points("", "0"));
        push(RED, 0);
        commands.draw(0, 1, 1);
        use(reading(Step.INSTANCE, 0));
        push(GREEN, 0);
        commands.draw(0, 1, 1);
        use(reading(Step.VERTEX, 8));
        push(BLUE, 1);
        commands.draw(0, 1, 1);
        use(reading(Step.VERTEX, 7));
        push(GREEN, 2);
        commands.draw(0, 1, 1);
        end();
        expect(target, "RGBG....");
    }

    private RenderPipelineDescriptor.Builder reading(Step step, int location) {
        return points("layout(location = " + location + ") in float column;", "column")
                .vertexLayouts(VertexLayout.packed(step, location, VertexFormat.FLOAT));
    }

    /** Points of the pushed colour in a row of 8, so far right of the pushed column. */
    private RenderPipelineDescriptor.Builder points(String inputs, String shift) {
        String push = "layout(push_constant) uniform Push { vec4 color; float column; } push;";
        String body = "color = push.color; gl_PointSize = 1; gl_Position = vec4((push.column + " + shift
                + " + 0.5) / 4 - 1, 0, 0, 1);";
        return pipeline(Shaders.vertex(inputs + push, body), Shaders.FLAT)
                .primitive(Primitive.POINTS)
                .pushConstantBytes(20);
    }

    private void push(Vec4 color, int column) {
        commands.setPushConstants(join(color.toFloats(), floats(column)));
    }
}
