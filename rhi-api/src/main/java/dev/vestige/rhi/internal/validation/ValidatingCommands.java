package dev.vestige.rhi.internal.validation;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.device.Readback;
import dev.vestige.rhi.device.Rule;
import dev.vestige.rhi.device.Timestamp;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pipeline.ComputePipeline;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureRegion;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Checks each command before it changes anything. A draw costs a few comparisons: what the pipeline needs is checked again
 * only after a change that could matter.
 */
final class ValidatingCommands implements Commands {
    private static final long UNCHECKED = -1;

    private final Guard guard;
    private final Commands next;
    private final DirectBytes direct = new DirectBytes();
    private final Transfers transfers;
    private final Position position = new Position();
    private final BoundGroups groups = new BoundGroups();
    private final BoundGeometry geometry;
    private @Nullable CheckedRenderPipeline renderPipeline;
    private @Nullable CheckedComputePipeline computePipeline;
    /** The guard's count of closures when the bound state last fitted the render pipeline. */
    private long checkedAt = UNCHECKED;

    ValidatingCommands(Guard guard, Commands next) {
        this.guard = guard;
        this.next = next;
        transfers = new Transfers(guard, next, direct);
        geometry = new BoundGeometry(guard.capabilities.limit(Limit.VERTEX_ATTRIBUTES));
    }

    /** Admits a call that submits, or may. */
    void admitSubmit(String call) {
        guard.admit();
        position.requireSubmittable(call);
        forgetState();
    }

    /** Ends what an exception may have left open, so that the backend closes from a state that it expects. */
    void unwind() {
        while (position.openLabels() > 0 || position.pass() != null) {
            CheckedPass pass = position.pass();
            if (pass == null || position.openLabels() > 0) {
                popLabel();
            } else if (position.subpass() < pass.lastSubpass) {
                nextSubpass();
            } else {
                endPass();
            }
        }
    }

    private void admitOutside(String call) {
        guard.admit();
        position.requireOutside(call);
    }

    private CheckedPass admitInside(String call) {
        guard.admit();
        return position.requireInside(call);
    }

    private void forgetState() {
        renderPipeline = null;
        computePipeline = null;
        groups.forget();
        geometry.forget();
    }

    @Override
    public void writeBuffer(Buffer buffer, int offset, ByteBuffer data) {
        admitOutside("writeBuffer");
        transfers.writeBuffer(buffer, offset, data);
    }

    @Override
    public void writeTexture(Texture texture, TextureRegion region, ByteBuffer data) {
        admitOutside("writeTexture");
        transfers.writeTexture(texture, region, data);
    }

    @Override
    public void copyBuffer(Buffer source, int sourceOffset, Buffer destination, int destinationOffset, int size) {
        admitOutside("copyBuffer");
        transfers.copyBuffer(source, sourceOffset, destination, destinationOffset, size);
    }

    @Override
    public void copyTexture(Texture source, TextureRegion from, Texture destination, TextureRegion to) {
        admitOutside("copyTexture");
        transfers.copyTexture(source, from, destination, to);
    }

    @Override
    public void generateMipmaps(Texture texture) {
        admitOutside("generateMipmaps");
        transfers.generateMipmaps(texture);
    }

    @Override
    public Readback readBuffer(Buffer buffer, int offset, int size) {
        admitOutside("readBuffer");
        return guard.track(new CheckedReadback(guard, transfers.readBuffer(buffer, offset, size), buffer, this));
    }

    @Override
    public Readback readTexture(Texture texture, TextureRegion region) {
        admitOutside("readTexture");
        return guard.track(new CheckedReadback(guard, transfers.readTexture(texture, region), texture, this));
    }

    @Override
    public void beginPass(RenderPass pass, ClearValues clear) {
        admitOutside("beginPass");
        CheckedPass checked = (CheckedPass) guard.own(pass);
        checked.requireReady(clear);
        next.beginPass(checked.raw, clear);
        position.begin(checked);
        guard.passBegan();
        forgetState();
    }

    @Override
    public void nextSubpass() {
        guard.admit();
        position.requireEnd("nextSubpass", false);
        next.nextSubpass();
        position.advance();
        renderPipeline = null;
    }

    @Override
    public void endPass() {
        guard.admit();
        position.requireEnd("endPass", true).noteStores();
        position.end();
        forgetState();
        try {
            next.endPass();
        } finally {
            guard.passEnded();
        }
    }

    @Override
    public void setViewport(int x, int y, int width, int height) {
        CheckedPass pass = admitInside("setViewport");
        pass.requireInside("the viewport", x, y, width, height);
        Require.that(width > 0 && height > 0, Rule.RECTANGLE_RANGE, pass, "the viewport has no area");
        next.setViewport(x, y, width, height);
    }

    @Override
    public void setScissor(int x, int y, int width, int height) {
        admitInside("setScissor").requireInside("the scissor", x, y, width, height);
        next.setScissor(x, y, width, height);
    }

    @Override
    public void setPipeline(RenderPipeline pipeline) {
        CheckedPass pass = admitInside("setPipeline with a render pipeline");
        CheckedRenderPipeline checked = (CheckedRenderPipeline) guard.own(pipeline);
        checked.requireFit(pass, position.subpass());
        next.setPipeline(checked.raw);
        if (checked != renderPipeline) {
            renderPipeline = checked;
            checkedAt = UNCHECKED;
        }
    }

    @Override
    public void setPipeline(ComputePipeline pipeline) {
        admitOutside("setPipeline with a compute pipeline");
        CheckedComputePipeline checked = (CheckedComputePipeline) guard.own(pipeline);
        next.setPipeline(checked.raw);
        computePipeline = checked;
    }

    @Override
    public void setBindGroup(int set, BindGroup group, int dynamicOffset) {
        guard.admit();
        CheckedGroup checked = (CheckedGroup) guard.own(group);
        Require.between(Rule.LIMIT_EXCEEDED, checked, "the set", set, 0, BoundGroups.SETS - 1);
        checked.requirePartsOpen();
        checked.requireOffset(dynamicOffset);
        next.setBindGroup(set, checked.raw, dynamicOffset);
        if (groups.set(set, checked)) {
            checkedAt = UNCHECKED;
        }
    }

    @Override
    public void setVertexBuffer(int slot, Buffer buffer, int offset) {
        admitInside("setVertexBuffer");
        CheckedBuffer checked = bindable(buffer, BufferUsage.VERTEX, offset);
        Require.aligned(checked, "the vertex offset", offset, Integer.BYTES);
        geometry.requireSlot(checked, slot);
        next.setVertexBuffer(slot, checked.raw, offset);
        if (geometry.setVertices(slot, checked, offset)) {
            checkedAt = UNCHECKED;
        }
    }

    @Override
    public void setIndexBuffer(Buffer buffer, IndexFormat format, int offset) {
        admitInside("setIndexBuffer");
        CheckedBuffer checked = bindable(buffer, BufferUsage.INDEX, offset);
        Require.aligned(checked, "the index offset", offset, format.bytes());
        next.setIndexBuffer(checked.raw, format, offset);
        geometry.setIndices(checked, format, offset);
    }

    private CheckedBuffer bindable(Buffer buffer, BufferUsage usage, int offset) {
        CheckedBuffer checked = CheckedBuffer.of(guard, buffer);
        checked.requireUsage(usage);
        Require.between(Rule.BUFFER_RANGE, checked, "the offset", offset, 0, checked.size - 1);
        return checked;
    }

    @Override
    public void setPushConstants(ByteBuffer data) {
        guard.admit();
        int bytes = data.remaining();
        LayoutRules.checkPushConstants("setPushConstants", bytes);
        if (bytes > 0) {
            next.setPushConstants(direct.of(data));
            groups.push(bytes);
        }
    }

    @Override
    public void draw(int firstVertex, int vertexCount, int instanceCount) {
        admitDraw("draw", firstVertex, vertexCount, instanceCount);
        geometry.requireVertices(firstVertex, vertexCount, instanceCount);
        if (vertexCount > 0 && instanceCount > 0) {
            next.draw(firstVertex, vertexCount, instanceCount);
        }
    }

    @Override
    public void drawIndexed(int firstIndex, int indexCount, int instanceCount) {
        admitDraw("drawIndexed", firstIndex, indexCount, instanceCount);
        geometry.requireIndices(firstIndex, indexCount, instanceCount);
        if (indexCount > 0 && instanceCount > 0) {
            next.drawIndexed(firstIndex, indexCount, instanceCount);
        }
    }

    private void admitDraw(String call, int first, int count, int instances) {
        CheckedPass pass = admitInside(call);
        CheckedRenderPipeline pipeline = renderPipeline;
        if (pipeline == null) {
            throw Require.broken(Rule.NOT_SET, call, "needs a pipeline, which each subpass of " + pass + " sets anew");
        }
        Require.atLeast(call, "the first element", first, 0);
        Require.atLeast(call, "the element count", count, 0);
        Require.atLeast(call, "the instance count", instances, 0);
        if (checkedAt != guard.closures()) {
            groups.requireFit(pipeline, position);
            geometry.measure(pipeline);
            checkedAt = guard.closures();
        }
        if (guard.full) {
            groups.requireNoHazard(pipeline, pass);
        }
    }

    @Override
    public void dispatch(int groupsX, int groupsY, int groupsZ) {
        admitOutside("dispatch");
        CheckedComputePipeline pipeline = computePipeline;
        if (pipeline == null) {
            throw Require.broken(
                    Rule.NOT_SET, "dispatch", "needs a compute pipeline, which a pass or a submit forgets");
        }
        int fewest = Math.min(groupsX, Math.min(groupsY, groupsZ));
        int most = Math.max(groupsX, Math.max(groupsY, groupsZ));
        Require.atLeast(pipeline, "a work group count", fewest, 0);
        Require.within(guard.capabilities, Limit.WORK_GROUPS, pipeline, "the work group count", most);
        groups.requireFit(pipeline, position);
        if (guard.full) {
            groups.requireNoHazard(pipeline, null);
        }
        if (fewest > 0) {
            next.dispatch(groupsX, groupsY, groupsZ);
            groups.noteStores(pipeline);
        }
    }

    @Override
    public void writeTimestamp(Timestamp timestamp) {
        admitOutside("writeTimestamp");
        CheckedTimestamp checked = (CheckedTimestamp) guard.own(timestamp);
        next.writeTimestamp(checked.raw);
        checked.noteWritten();
    }

    @Override
    public void pushLabel(String label) {
        guard.admit();
        next.pushLabel(Objects.requireNonNull(label, "label"));
        position.pushLabel();
    }

    @Override
    public void popLabel() {
        guard.admit();
        position.popLabel();
        next.popLabel();
    }
}
