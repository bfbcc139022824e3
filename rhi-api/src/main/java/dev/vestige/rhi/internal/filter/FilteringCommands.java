package dev.vestige.rhi.internal.filter;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.spi.ForwardingCommands;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what was set in the current pass. Resources are compared as Java objects, which, unlike a driver's names, are
 * never reused. Outside a pass nothing is dropped: polling a readback may submit, unseen from here, and so reset the state.
 */
final class FilteringCommands extends ForwardingCommands {
    private final @Nullable BindGroup[] groups = new BindGroup[Limit.BIND_GROUPS.floor()];
    private final int[] groupOffsets = new int[groups.length];
    private final @Nullable Buffer[] vertexBuffers;
    private final int[] vertexOffsets;
    private final LastRectangle viewport = new LastRectangle();
    private final LastRectangle scissor = new LastRectangle();
    private final LastBytes pushConstants = new LastBytes(Limit.PUSH_CONSTANT_BYTES.floor());
    private @Nullable RenderPipeline pipeline;
    private @Nullable Buffer indexBuffer;
    private IndexFormat indexFormat = IndexFormat.UINT16;
    private int indexOffset;
    private boolean inPass;
    private long dropped;

    FilteringCommands(Commands next, int vertexSlots) {
        super(next);
        vertexBuffers = new Buffer[vertexSlots];
        vertexOffsets = new int[vertexSlots];
    }

    long dropped() {
        return dropped;
    }

    @Override
    public void beginPass(RenderPass pass, ClearValues clear) {
        next.beginPass(pass, clear);
        pipeline = null;
        indexBuffer = null;
        Arrays.fill(groups, null);
        Arrays.fill(vertexBuffers, null);
        pushConstants.forget();
        RenderPassDescriptor descriptor = pass.descriptor();
        viewport.changeTo(0, 0, descriptor.width(), descriptor.height());
        scissor.changeTo(0, 0, descriptor.width(), descriptor.height());
        inPass = true;
    }

    @Override
    public void nextSubpass() {
        pipeline = null;
        next.nextSubpass();
    }

    @Override
    public void endPass() {
        inPass = false;
        next.endPass();
    }

    @Override
    public void setViewport(int x, int y, int width, int height) {
        if (viewport.changeTo(x, y, width, height)) {
            next.setViewport(x, y, width, height);
        } else {
            dropped++;
        }
    }

    @Override
    public void setScissor(int x, int y, int width, int height) {
        if (scissor.changeTo(x, y, width, height)) {
            next.setScissor(x, y, width, height);
        } else {
            dropped++;
        }
    }

    @Override
    public void setPipeline(RenderPipeline pipeline) {
        if (pipeline == this.pipeline) {
            dropped++;
            return;
        }
        next.setPipeline(pipeline);
        this.pipeline = pipeline;
    }

    @Override
    public void setBindGroup(int set, BindGroup group, int dynamicOffset) {
        if (group == groups[set] && dynamicOffset == groupOffsets[set] && inPass) {
            dropped++;
            return;
        }
        next.setBindGroup(set, group, dynamicOffset);
        groups[set] = group;
        groupOffsets[set] = dynamicOffset;
    }

    @Override
    public void setVertexBuffer(int slot, Buffer buffer, int offset) {
        if (buffer == vertexBuffers[slot] && offset == vertexOffsets[slot]) {
            dropped++;
            return;
        }
        next.setVertexBuffer(slot, buffer, offset);
        vertexBuffers[slot] = buffer;
        vertexOffsets[slot] = offset;
    }

    @Override
    public void setIndexBuffer(Buffer buffer, IndexFormat format, int offset) {
        if (buffer == indexBuffer && format == indexFormat && offset == indexOffset) {
            dropped++;
            return;
        }
        next.setIndexBuffer(buffer, format, offset);
        indexBuffer = buffer;
        indexFormat = format;
        indexOffset = offset;
    }

    @Override
    public void setPushConstants(ByteBuffer data) {
        if (!inPass || pushConstants.changeTo(data)) {
            next.setPushConstants(data);
        } else {
            dropped++;
        }
    }
}
