package dev.vestige.pipeline.internal.warm;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.BindGroupLayout;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Commands for the inside of a pass that have the driver finish compiling, and change no pixel. Draws are cut short and
 * scissored away. Only a few new pipelines are drawn with in one step; the rest wait for the next.
 */
public final class DryRun extends InsidePass implements AutoCloseable {
    private static final int NEW_PIPELINES_IN_A_STEP = 4;

    /** Whole points, lines or triangles, in a list or a strip. */
    private static final int VERTICES = 6;

    /** So many vertices of the longest stride that Vulkan guarantees. */
    private static final int ZERO_BYTES = VERTICES * 2048;

    private static final int MOST_PUSH_BYTES = 128;

    private final Device device;
    private final Set<RenderPipeline> drawn = new HashSet<>();
    private final Set<Object> waiting = new HashSet<>();
    private final Map<Integer, Vertices> vertices = new HashMap<>();
    private @Nullable Buffer zeros;
    private @Nullable RenderPipeline pipeline;
    private int newInStep;
    private int newInCase;

    private record Vertices(Buffer buffer, int offset) {}

    DryRun(Device device) {
        this.device = device;
    }

    /** Starts a step, outside a pass. Close it at the step's end. */
    DryRun begin() {
        newInStep = 0;
        waiting.clear();
        zeros = device.createBuffer(BufferDescriptor.of("warm-up vertices", ZERO_BYTES, BufferUsage.VERTEX));
        device.commands().writeBuffer(zeros, 0, ByteBuffer.allocate(ZERO_BYTES));
        return this;
    }

    /** How much of the present case has been drawn with: 1 if nothing waits. */
    double share() {
        return waiting.isEmpty() ? 1 : (double) newInCase / (newInCase + waiting.size());
    }

    void nextCase() {
        newInCase = 0;
    }

    /** Whether something that may need a new pipeline has to wait for the next step, which is then noted. */
    public boolean postpones(Object needy) {
        boolean spent = newInStep >= NEW_PIPELINES_IN_A_STEP;
        if (spent) {
            waiting.add(needy);
        }
        return spent;
    }

    /** Draws with a pipeline that its drawing has passed over, unless that takes groups which only the drawing has. */
    public void drawWith(RenderPipeline unused) {
        List<BindGroupLayout> groups = unused.descriptor().groups();
        for (int set = 2; set < groups.size(); set++) {
            if (!groups.get(set).types().isEmpty()) {
                return;
            }
        }
        if (!drawn.contains(unused)) {
            setPipeline(unused);
            if (unused.descriptor().pushConstantBytes() > 0) {
                setPushConstants(ByteBuffer.allocate(MOST_PUSH_BYTES));
            }
            draw(0, VERTICES, 1);
        }
    }

    @Override
    public void draw(int firstVertex, int vertexCount, int instanceCount) {
        if (readies(false)) {
            device.commands().draw(0, VERTICES, 1);
        }
    }

    @Override
    public void drawIndexed(int firstIndex, int indexCount, int instanceCount) {
        if (indexCount > 0 && instanceCount > 0 && readies(true)) {
            device.commands().drawIndexed(firstIndex, Math.min(indexCount, VERTICES), 1);
        }
    }

    /** Sets all that was held back, and returns whether to draw. Indices need the vertices that they were made for. */
    private boolean readies(boolean indexed) {
        RenderPipeline chosen = Objects.requireNonNull(pipeline, "a draw needs a pipeline");
        if (!drawn.contains(chosen)) {
            if (postpones(chosen)) {
                return false;
            }
            drawn.add(chosen);
            newInStep++;
            newInCase++;
        }
        Commands commands = device.commands();
        commands.setPipeline(chosen);
        commands.setScissor(0, 0, 0, 0);
        for (int slot = 0; slot < chosen.descriptor().vertexLayouts().size(); slot++) {
            Vertices given = indexed ? vertices.get(slot) : new Vertices(Objects.requireNonNull(zeros), 0);
            if (given != null) {
                commands.setVertexBuffer(slot, given.buffer, given.offset);
            }
        }
        return true;
    }

    @Override
    public void setPipeline(RenderPipeline value) {
        pipeline = value;
    }

    @Override
    public void setVertexBuffer(int slot, Buffer buffer, int offset) {
        vertices.put(slot, new Vertices(buffer, offset));
    }

    @Override
    public void setScissor(int x, int y, int width, int height) {
        // It stays empty.
    }

    @Override
    public void setViewport(int x, int y, int width, int height) {
        device.commands().setViewport(x, y, width, height);
    }

    @Override
    public void setBindGroup(int set, BindGroup group, int dynamicOffset) {
        device.commands().setBindGroup(set, group, dynamicOffset);
    }

    @Override
    public void setIndexBuffer(Buffer buffer, IndexFormat format, int offset) {
        device.commands().setIndexBuffer(buffer, format, offset);
    }

    @Override
    public void setPushConstants(ByteBuffer data) {
        device.commands().setPushConstants(data);
    }

    @Override
    public void pushLabel(String label) {
        device.commands().pushLabel(label);
    }

    @Override
    public void popLabel() {
        device.commands().popLabel();
    }

    @Override
    public void close() {
        Objects.requireNonNull(zeros).close();
        zeros = null;
        vertices.clear();
    }
}
