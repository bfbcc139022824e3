package dev.vestige.rhi.spi;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Readback;
import dev.vestige.rhi.device.Timestamp;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pipeline.ComputePipeline;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureRegion;
import java.nio.ByteBuffer;

/** A base for decorators: it hands every command to another stream. */
public abstract class ForwardingCommands implements Commands {
    /** The stream that is decorated. */
    protected final Commands next;

    /** Takes the stream to decorate. */
    protected ForwardingCommands(Commands next) {
        this.next = next;
    }

    @Override
    public void writeBuffer(Buffer buffer, int offset, ByteBuffer data) {
        next.writeBuffer(buffer, offset, data);
    }

    @Override
    public void writeTexture(Texture texture, TextureRegion region, ByteBuffer data) {
        next.writeTexture(texture, region, data);
    }

    @Override
    public void copyBuffer(Buffer source, int sourceOffset, Buffer destination, int destinationOffset, int size) {
        next.copyBuffer(source, sourceOffset, destination, destinationOffset, size);
    }

    @Override
    public void copyTexture(Texture source, TextureRegion from, Texture destination, TextureRegion to) {
        next.copyTexture(source, from, destination, to);
    }

    @Override
    public void generateMipmaps(Texture texture) {
        next.generateMipmaps(texture);
    }

    @Override
    public Readback readBuffer(Buffer buffer, int offset, int size) {
        return next.readBuffer(buffer, offset, size);
    }

    @Override
    public Readback readTexture(Texture texture, TextureRegion region) {
        return next.readTexture(texture, region);
    }

    @Override
    public void beginPass(RenderPass pass, ClearValues clear) {
        next.beginPass(pass, clear);
    }

    @Override
    public void nextSubpass() {
        next.nextSubpass();
    }

    @Override
    public void endPass() {
        next.endPass();
    }

    @Override
    public void setViewport(int x, int y, int width, int height) {
        next.setViewport(x, y, width, height);
    }

    @Override
    public void setScissor(int x, int y, int width, int height) {
        next.setScissor(x, y, width, height);
    }

    @Override
    public void setPipeline(RenderPipeline pipeline) {
        next.setPipeline(pipeline);
    }

    @Override
    public void setPipeline(ComputePipeline pipeline) {
        next.setPipeline(pipeline);
    }

    @Override
    public void setBindGroup(int set, BindGroup group, int dynamicOffset) {
        next.setBindGroup(set, group, dynamicOffset);
    }

    @Override
    public void setVertexBuffer(int slot, Buffer buffer, int offset) {
        next.setVertexBuffer(slot, buffer, offset);
    }

    @Override
    public void setIndexBuffer(Buffer buffer, IndexFormat format, int offset) {
        next.setIndexBuffer(buffer, format, offset);
    }

    @Override
    public void setPushConstants(ByteBuffer data) {
        next.setPushConstants(data);
    }

    @Override
    public void draw(int firstVertex, int vertexCount, int instanceCount) {
        next.draw(firstVertex, vertexCount, instanceCount);
    }

    @Override
    public void drawIndexed(int firstIndex, int indexCount, int instanceCount) {
        next.drawIndexed(firstIndex, indexCount, instanceCount);
    }

    @Override
    public void dispatch(int groupsX, int groupsY, int groupsZ) {
        next.dispatch(groupsX, groupsY, groupsZ);
    }

    @Override
    public void writeTimestamp(Timestamp timestamp) {
        next.writeTimestamp(timestamp);
    }

    @Override
    public void pushLabel(String label) {
        next.pushLabel(label);
    }

    @Override
    public void popLabel() {
        next.popLabel();
    }
}
