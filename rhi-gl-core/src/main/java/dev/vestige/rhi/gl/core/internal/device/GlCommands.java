package dev.vestige.rhi.gl.core.internal.device;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Readback;
import dev.vestige.rhi.device.Timestamp;
import dev.vestige.rhi.gl.core.internal.context.Session;
import dev.vestige.rhi.gl.core.internal.pass.GlRenderPass;
import dev.vestige.rhi.gl.core.internal.pipeline.DrawState;
import dev.vestige.rhi.gl.core.internal.pipeline.GlComputePipeline;
import dev.vestige.rhi.gl.core.internal.pipeline.GlRenderPipeline;
import dev.vestige.rhi.gl.core.internal.resource.GlBindGroup;
import dev.vestige.rhi.gl.core.internal.resource.GlBuffer;
import dev.vestige.rhi.gl.core.internal.resource.GlTexture;
import dev.vestige.rhi.gl.core.internal.resource.GlTimestamp;
import dev.vestige.rhi.gl.core.internal.transfer.BufferTransfers;
import dev.vestige.rhi.gl.core.internal.transfer.TextureTransfers;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pipeline.ComputePipeline;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureRegion;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** Hands each command to the part that carries it out. */
final class GlCommands implements Commands {
    private final Session session;
    private final DrawState state;
    private final BufferTransfers buffers;
    private final TextureTransfers textures;
    private @Nullable GlRenderPass pass;

    GlCommands(Session session, DrawState state, TextureTransfers textures) {
        this.session = session;
        this.state = state;
        this.textures = textures;
        buffers = new BufferTransfers(session);
    }

    @Override
    public void writeBuffer(Buffer buffer, int offset, ByteBuffer data) {
        try {
            buffers.write((GlBuffer) buffer, offset, MemoryUtil.memAddress(data), data.remaining());
        } finally {
            Reference.reachabilityFence(data);
        }
    }

    @Override
    public void writeTexture(Texture texture, TextureRegion region, ByteBuffer data) {
        try {
            ((GlTexture) texture).write(region, MemoryUtil.memAddress(data));
        } finally {
            Reference.reachabilityFence(data);
        }
    }

    @Override
    public void copyBuffer(Buffer source, int sourceOffset, Buffer destination, int destinationOffset, int size) {
        buffers.copy((GlBuffer) source, sourceOffset, (GlBuffer) destination, destinationOffset, size);
    }

    @Override
    public void copyTexture(Texture source, TextureRegion from, Texture destination, TextureRegion to) {
        textures.copy((GlTexture) source, from, (GlTexture) destination, to);
    }

    @Override
    public void generateMipmaps(Texture texture) {
        ((GlTexture) texture).generateMipmaps();
    }

    @Override
    public Readback readBuffer(Buffer buffer, int offset, int size) {
        return buffers.read((GlBuffer) buffer, offset, size);
    }

    @Override
    public Readback readTexture(Texture texture, TextureRegion region) {
        // What is being closed may read itself back, and closing needs no turn of the host's giving.
        session.beginTurn();
        try {
            return textures.read((GlTexture) texture, region);
        } finally {
            session.endTurn();
        }
    }

    @Override
    public void beginPass(RenderPass renderPass, ClearValues clear) {
        session.enter();
        GlRenderPass begun = (GlRenderPass) renderPass;
        pass = begun;
        state.reset();
        state.setViewport(0, 0, begun.width(), begun.height());
        state.setScissor(0, 0, begun.width(), begun.height());
        begun.begin(clear);
    }

    @Override
    public void nextSubpass() {
        session.enter();
        currentPass().nextSubpass();
        state.disturb();
    }

    @Override
    public void endPass() {
        session.enter();
        currentPass().endSubpass();
        pass = null;
        state.reset();
    }

    private GlRenderPass currentPass() {
        return Objects.requireNonNull(pass);
    }

    @Override
    public void setViewport(int x, int y, int width, int height) {
        state.setViewport(x, y, width, height);
    }

    @Override
    public void setScissor(int x, int y, int width, int height) {
        state.setScissor(x, y, width, height);
    }

    @Override
    public void setPipeline(RenderPipeline pipeline) {
        state.setPipeline((GlRenderPipeline) pipeline);
    }

    @Override
    public void setPipeline(ComputePipeline pipeline) {
        state.setPipeline((GlComputePipeline) pipeline);
    }

    @Override
    public void setBindGroup(int set, BindGroup group, int dynamicOffset) {
        state.setGroup(set, (GlBindGroup) group, dynamicOffset);
    }

    @Override
    public void setVertexBuffer(int slot, Buffer buffer, int offset) {
        state.setVertexBuffer(slot, (GlBuffer) buffer, offset);
    }

    @Override
    public void setIndexBuffer(Buffer buffer, IndexFormat format, int offset) {
        state.setIndexBuffer((GlBuffer) buffer, format, offset);
    }

    @Override
    public void setPushConstants(ByteBuffer data) {
        state.setPushConstants(data);
    }

    @Override
    public void draw(int firstVertex, int vertexCount, int instanceCount) {
        state.draw(currentPass(), firstVertex, vertexCount, instanceCount);
    }

    @Override
    public void drawIndexed(int firstIndex, int indexCount, int instanceCount) {
        state.drawIndexed(currentPass(), firstIndex, indexCount, instanceCount);
    }

    @Override
    public void dispatch(int groupsX, int groupsY, int groupsZ) {
        state.dispatch(groupsX, groupsY, groupsZ);
    }

    @Override
    public void writeTimestamp(Timestamp timestamp) {
        ((GlTimestamp) timestamp).write();
    }

    @Override
    public void pushLabel(String label) {
        session.enter();
        session.messages().pushGroup(label);
    }

    @Override
    public void popLabel() {
        session.enter();
        session.messages().popGroup();
    }

    /** Deletes the objects that its parts keep for themselves. */
    void delete() {
        state.delete();
        buffers.delete();
        textures.delete();
    }
}
