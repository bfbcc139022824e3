package dev.vestige.rhi.internal.counting;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pipeline.ComputePipeline;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.pipeline.Primitive;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.spi.ForwardingCommands;
import java.nio.ByteBuffer;

/** Keeps the running totals. */
final class CountingCommands extends ForwardingCommands {
    long passes;
    long draws;
    long triangles;
    long uploadedBytes;
    long stateCalls;
    private Primitive primitive = Primitive.TRIANGLES;

    CountingCommands(Commands next) {
        super(next);
    }

    @Override
    public void writeBuffer(Buffer buffer, int offset, ByteBuffer data) {
        next.writeBuffer(buffer, offset, data);
        uploadedBytes += data.remaining();
    }

    @Override
    public void writeTexture(Texture texture, TextureRegion region, ByteBuffer data) {
        next.writeTexture(texture, region, data);
        uploadedBytes += data.remaining();
    }

    @Override
    public void beginPass(RenderPass pass, ClearValues clear) {
        next.beginPass(pass, clear);
        passes++;
    }

    @Override
    public void setViewport(int x, int y, int width, int height) {
        next.setViewport(x, y, width, height);
        stateCalls++;
    }

    @Override
    public void setScissor(int x, int y, int width, int height) {
        next.setScissor(x, y, width, height);
        stateCalls++;
    }

    @Override
    public void setPipeline(RenderPipeline pipeline) {
        next.setPipeline(pipeline);
        primitive = pipeline.descriptor().primitive();
        stateCalls++;
    }

    @Override
    public void setPipeline(ComputePipeline pipeline) {
        next.setPipeline(pipeline);
        stateCalls++;
    }

    @Override
    public void setBindGroup(int set, BindGroup group, int dynamicOffset) {
        next.setBindGroup(set, group, dynamicOffset);
        stateCalls++;
    }

    @Override
    public void setVertexBuffer(int slot, Buffer buffer, int offset) {
        next.setVertexBuffer(slot, buffer, offset);
        stateCalls++;
    }

    @Override
    public void setIndexBuffer(Buffer buffer, IndexFormat format, int offset) {
        next.setIndexBuffer(buffer, format, offset);
        stateCalls++;
    }

    @Override
    public void setPushConstants(ByteBuffer data) {
        next.setPushConstants(data);
        stateCalls++;
    }

    @Override
    public void draw(int firstVertex, int vertexCount, int instanceCount) {
        next.draw(firstVertex, vertexCount, instanceCount);
        countDraw(vertexCount, instanceCount);
    }

    @Override
    public void drawIndexed(int firstIndex, int indexCount, int instanceCount) {
        next.drawIndexed(firstIndex, indexCount, instanceCount);
        countDraw(indexCount, instanceCount);
    }

    private void countDraw(int vertices, long instances) {
        draws++;
        if (primitive == Primitive.TRIANGLES) {
            triangles += instances * (vertices / 3);
        } else if (primitive == Primitive.TRIANGLE_STRIP) {
            triangles += instances * Math.max(0, vertices - 2);
        }
    }
}
