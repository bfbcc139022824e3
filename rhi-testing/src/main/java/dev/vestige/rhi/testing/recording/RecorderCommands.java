package dev.vestige.rhi.testing.recording;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.device.Readback;
import dev.vestige.rhi.device.Timestamp;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pipeline.ComputePipeline;
import dev.vestige.rhi.pipeline.ComputePipelineDescriptor;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.Resource;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureRegion;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Follows the state that commands set, and writes a snapshot of it to the journal for each draw and dispatch. */
final class RecorderCommands implements Commands {
    private static final long NANOS_BETWEEN_TIMESTAMPS = 1000;

    private final Journal journal;
    private final Inventory inventory;
    private final Map<Integer, Bound<Buffer>> vertexBuffers = new HashMap<>();
    private final Map<Integer, Bound<BindGroup>> groups = new HashMap<>();
    private final ByteBuffer pushConstants = ByteBuffer.allocate(Limit.PUSH_CONSTANT_BYTES.floor());
    private final List<String> labels = new ArrayList<>();
    private final List<RecordedDraw> draws = new ArrayList<>();
    private final ClearValues clear = new ClearValues();
    private RecordedDraw.Rectangle viewport = new RecordedDraw.Rectangle(0, 0, 0, 0);
    private RecordedDraw.Rectangle scissor = viewport;
    private @Nullable RenderPass pass;
    private @Nullable RenderPipeline renderPipeline;
    private @Nullable ComputePipeline computePipeline;
    private @Nullable Bound<Buffer> indices;
    private long clock;

    RecorderCommands(Journal journal, Inventory inventory) {
        this.journal = journal;
        this.inventory = inventory;
    }

    void forgetState() {
        vertexBuffers.clear();
        groups.clear();
        Arrays.fill(pushConstants.array(), (byte) 0);
    }

    private static ByteBuffer contents(Buffer buffer) {
        return ((Placeholder.OfBuffer) buffer).contents();
    }

    private static ByteBuffer snapshot(ByteBuffer data, int size) {
        return ByteBuffer.allocate(size)
                .put(0, data, data.position(), size)
                .asReadOnlyBuffer()
                .order(ByteOrder.nativeOrder());
    }

    @Override
    public void writeBuffer(Buffer buffer, int offset, ByteBuffer data) {
        contents(buffer).put(offset, data, data.position(), data.remaining());
        if (journal.recording) {
            journal.uploads.add(new RecordedUpload(buffer, offset, null, snapshot(data, data.remaining())));
        }
    }

    @Override
    public void writeTexture(Texture texture, TextureRegion region, ByteBuffer data) {
        if (journal.recording) {
            TextureRegion copy = new TextureRegion(region.x(), region.y(), region.width(), region.height())
                    .in(region.mip(), region.layer());
            journal.uploads.add(new RecordedUpload(texture, 0, copy, snapshot(data, data.remaining())));
        }
    }

    @Override
    public void copyBuffer(Buffer source, int sourceOffset, Buffer destination, int destinationOffset, int size) {
        contents(destination).put(destinationOffset, contents(source), sourceOffset, size);
    }

    @Override
    public void copyTexture(Texture source, TextureRegion from, Texture destination, TextureRegion to) {
        // Textures hold no texels here.
    }

    @Override
    public void generateMipmaps(Texture texture) {
        // Textures hold no texels here.
    }

    @Override
    public Readback readBuffer(Buffer buffer, int offset, int size) {
        return readback(buffer, Arrays.copyOfRange(contents(buffer).array(), offset, offset + size));
    }

    @Override
    public Readback readTexture(Texture texture, TextureRegion region) {
        int texelBytes = texture.descriptor().format().bytes();
        return readback(texture, new byte[region.width() * region.height() * texelBytes]);
    }

    private Readback readback(Resource source, byte[] bytes) {
        Readback readback = new Placeholder.OfReadback(inventory, source, bytes);
        inventory.add(readback, 0);
        return readback;
    }

    @Override
    public void beginPass(RenderPass pass, ClearValues clear) {
        forgetState();
        this.pass = pass;
        this.clear.set(clear);
        setViewport(0, 0, pass.descriptor().width(), pass.descriptor().height());
        scissor = viewport;
    }

    @Override
    public void nextSubpass() {
        renderPipeline = null;
    }

    @Override
    public void endPass() {
        if (journal.recording) {
            journal.passes.add(
                    new RecordedPass(Objects.requireNonNull(pass).descriptor(), new ClearValues().set(clear), draws));
        }
        draws.clear();
        forgetState();
    }

    @Override
    public void setViewport(int x, int y, int width, int height) {
        if (journal.recording) {
            viewport = new RecordedDraw.Rectangle(x, y, width, height);
        }
    }

    @Override
    public void setScissor(int x, int y, int width, int height) {
        if (journal.recording) {
            scissor = new RecordedDraw.Rectangle(x, y, width, height);
        }
    }

    @Override
    public void setPipeline(RenderPipeline pipeline) {
        renderPipeline = pipeline;
    }

    @Override
    public void setPipeline(ComputePipeline pipeline) {
        computePipeline = pipeline;
    }

    @Override
    public void setBindGroup(int set, BindGroup group, int dynamicOffset) {
        if (journal.recording) {
            groups.put(set, new Bound<>(group, dynamicOffset));
        }
    }

    @Override
    public void setVertexBuffer(int slot, Buffer buffer, int offset) {
        if (journal.recording) {
            vertexBuffers.put(slot, new Bound<>(buffer, offset));
        }
    }

    @Override
    public void setIndexBuffer(Buffer buffer, IndexFormat format, int offset) {
        if (journal.recording) {
            indices = new Bound<>(buffer, offset);
        }
    }

    @Override
    public void setPushConstants(ByteBuffer data) {
        pushConstants.put(0, data, data.position(), data.remaining());
    }

    @Override
    public void draw(int firstVertex, int vertexCount, int instanceCount) {
        recordDraw(firstVertex, vertexCount, instanceCount, null);
    }

    @Override
    public void drawIndexed(int firstIndex, int indexCount, int instanceCount) {
        recordDraw(firstIndex, indexCount, instanceCount, indices);
    }

    private void recordDraw(int first, int count, int instances, @Nullable Bound<Buffer> indices) {
        if (journal.recording) {
            RenderPipelineDescriptor pipeline =
                    Objects.requireNonNull(renderPipeline).descriptor();
            ByteBuffer constants = snapshot(pushConstants, pipeline.pushConstantBytes());
            draws.add(new RecordedDraw(
                    pipeline,
                    first,
                    count,
                    instances,
                    indices,
                    vertexBuffers,
                    groups,
                    constants,
                    viewport,
                    scissor,
                    labels));
        }
    }

    @Override
    public void dispatch(int groupsX, int groupsY, int groupsZ) {
        if (journal.recording) {
            ComputePipelineDescriptor pipeline =
                    Objects.requireNonNull(computePipeline).descriptor();
            ByteBuffer constants = snapshot(pushConstants, pipeline.pushConstantBytes());
            journal.dispatches.add(new RecordedDispatch(pipeline, groupsX, groupsY, groupsZ, groups, constants));
        }
    }

    @Override
    public void writeTimestamp(Timestamp timestamp) {
        clock += NANOS_BETWEEN_TIMESTAMPS;
        ((Placeholder.OfTimestamp) timestamp).nanos = clock;
    }

    @Override
    public void pushLabel(String label) {
        labels.add(label);
    }

    @Override
    public void popLabel() {
        labels.remove(labels.size() - 1);
    }
}
