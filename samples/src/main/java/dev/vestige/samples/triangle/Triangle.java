package dev.vestige.samples.triangle;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.PassLayout;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.samples.play.Program;
import dev.vestige.samples.play.Shaders;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** A turning triangle: a vertex buffer, a pipeline, a pass and one draw. */
public final class Triangle implements Program {
    /** X and y, then red, green and blue, for each corner. */
    private static final float[] CORNERS = {0, 0.8f, 1, 0, 0, -0.693f, -0.4f, 0, 1, 0, 0.693f, -0.4f, 0, 0, 1};

    private final Device device;
    private final Buffer vertices;
    private final RenderPipeline pipeline;
    private final ByteBuffer axes = ByteBuffer.allocateDirect(16).order(ByteOrder.nativeOrder());
    private final ClearValues clear = new ClearValues().color(0, 0.02f, 0.025f, 0.035f, 1);
    private @Nullable RenderPass pass;
    private double angle;

    /** Makes what lasts from frame to frame. */
    public Triangle(Device device) {
        this.device = device;
        pipeline = device.createRenderPipeline(RenderPipelineDescriptor.builder(
                        "triangle",
                        Shaders.beside(Triangle.class, "triangle.vert"),
                        Shaders.beside(Triangle.class, "triangle.frag"),
                        PassLayout.of(Format.RGBA8_SRGB))
                .vertexLayouts(
                        VertexLayout.packed(VertexLayout.Step.VERTEX, 0, VertexFormat.FLOAT2, VertexFormat.FLOAT3))
                .pushConstantBytes(axes.capacity())
                .build());

        ByteBuffer data =
                ByteBuffer.allocateDirect(CORNERS.length * Float.BYTES).order(ByteOrder.nativeOrder());
        data.asFloatBuffer().put(CORNERS);
        vertices = device.createBuffer(BufferDescriptor.of("corners", data.capacity(), BufferUsage.VERTEX));
        device.commands().writeBuffer(vertices, 0, data);
    }

    @Override
    public void advance(double seconds) {
        angle += seconds;
    }

    @Override
    public void draw(Texture target) {
        float shorterSide =
                Math.min(target.descriptor().width(), target.descriptor().height());
        float x = shorterSide / target.descriptor().width();
        float y = shorterSide / target.descriptor().height();
        float cos = (float) Math.cos(angle);
        float sin = (float) Math.sin(angle);
        axes.putFloat(0, x * cos).putFloat(4, y * sin).putFloat(8, x * -sin).putFloat(12, y * cos);

        Commands commands = device.commands();
        commands.beginPass(passFor(target), clear);
        commands.setPipeline(pipeline);
        commands.setVertexBuffer(0, vertices, 0);
        commands.setPushConstants(axes);
        commands.draw(0, 3, 1);
        commands.endPass();
    }

    /** A pass is tied to its attachments, so a resized window needs a new one. */
    private RenderPass passFor(Texture target) {
        if (pass == null || !pass.descriptor().attachments().get(0).texture().equals(target)) {
            if (pass != null) pass.close();
            pass = device.createRenderPass(
                    RenderPassDescriptor.of("triangle", Attachment.of(target, Load.CLEAR, Store.KEEP)));
        }
        return pass;
    }

    @Override
    public void close() {
        if (pass != null) pass.close();
        vertices.close();
        pipeline.close();
    }
}
