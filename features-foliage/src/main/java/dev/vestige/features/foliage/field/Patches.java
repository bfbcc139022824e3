package dev.vestige.features.foliage.field;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.pipeline.Cull;
import dev.vestige.rhi.pipeline.Primitive;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Texture;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Rectangles of a target that one instanced draw fills, each with the piece of the world that it stands for. */
final class Patches implements AutoCloseable {
    private static final int FLOATS = 12 + Stamp.VALUES;
    private static final int PATCH_BYTES = FLOATS * Float.BYTES;

    /** The ground is taken to be flat over this many metres, unless a rectangle would have too many pieces. */
    private static final double GROUND_METRES = 1;

    private static final int MOST_PIECES = 32;

    private final Device device;
    private final String label;
    private final float[] heights = new float[4];
    private ByteBuffer bytes = ByteBuffer.allocate(0);
    private @Nullable Buffer buffer;
    private int count;
    private double width = 1;
    private double height = 1;

    Patches(Device device, String label) {
        this.device = device;
        this.label = label;
    }

    /** Gives a pipeline the patches' vertices. */
    static RenderPipelineDescriptor.Builder shape(RenderPipelineDescriptor.Builder pipeline) {
        VertexFormat[] formats = new VertexFormat[FLOATS / 4];
        Arrays.fill(formats, VertexFormat.FLOAT4);
        return pipeline.vertexLayouts(VertexLayout.packed(VertexLayout.Step.INSTANCE, 0, formats))
                .primitive(Primitive.TRIANGLE_STRIP)
                .cull(Cull.NONE);
    }

    /** Empties the list, and says what it is drawn to. */
    void aimAt(Texture target) {
        width = target.descriptor().width();
        height = target.descriptor().height();
        clear();
    }

    /** Adds a rectangle of texels that stands for no place. */
    void add(int left, int top, int across, int down, Stamp stamp) {
        add(left, top, across, down, 0, 0, 0, stamp);
    }

    /**
     * Adds a rectangle of texels, in pieces that follow the ground if the stamp has one.
     *
     * @param x the world's X at its left edge
     * @param z the world's Z at its top edge
     * @return whether any of it was in reach of the ground
     */
    boolean add(int left, int top, int across, int down, double x, double z, double texel, Stamp stamp) {
        int before = count;
        int columns = pieces(across, texel, stamp);
        int rows = pieces(down, texel, stamp);
        for (int row = 0; row < rows; row++) {
            int v0 = down * row / rows;
            int v1 = down * (row + 1) / rows;
            for (int column = 0; column < columns; column++) {
                int u0 = across * column / columns;
                int u1 = across * (column + 1) / columns;
                if (!measure(x + u0 * texel, z + v0 * texel, x + u1 * texel, z + v1 * texel, stamp)) continue;
                begin();
                put(2 * (left + u0) / width - 1, 1 - 2 * (top + v0) / height);
                put(2 * (left + u1) / width - 1, 1 - 2 * (top + v1) / height);
                put(x + u0 * texel - stamp.anchor.x, z + v0 * texel - stamp.anchor.z);
                put(x + u1 * texel - stamp.anchor.x, z + v1 * texel - stamp.anchor.z);
                for (float value : heights) bytes.putFloat(value);
                for (float value : stamp.values) bytes.putFloat(value);
            }
        }
        return count > before;
    }

    private static int pieces(int texels, double texel, Stamp stamp) {
        if (stamp.ground == null) return 1;
        return (int) Math.min(Math.ceil(texels * texel / GROUND_METRES), Math.min(texels, MOST_PIECES));
    }

    /** Finds the ground at the corners, and returns whether the stamp can reach it. */
    private boolean measure(double x0, double z0, double x1, double z1, Stamp stamp) {
        Trails trails = stamp.ground;
        if (trails == null) return true;
        float y = (float) stamp.anchor.y;
        float known = Float.NaN;
        for (int i = 0; i < 4; i++) {
            heights[i] = trails.groundAt((float) (i % 2 == 0 ? x0 : x1), y, (float) (i < 2 ? z0 : z1));
            if (Float.isFinite(heights[i])) known = heights[i];
        }
        if (Float.isNaN(known)) known = trails.groundAt((float) (x0 + x1) / 2, y, (float) (z0 + z1) / 2);
        if (!Float.isFinite(known)) known = 0;
        boolean notAbove = false;
        boolean notBelow = false;
        for (int i = 0; i < 4; i++) {
            heights[i] = (float) ((Float.isFinite(heights[i]) ? heights[i] : known) - stamp.anchor.y);
            notAbove |= heights[i] <= stamp.highest;
            notBelow |= heights[i] >= stamp.lowest;
        }
        return notAbove && notBelow;
    }

    private void begin() {
        int used = PATCH_BYTES * count++;
        if (used == bytes.capacity()) {
            ByteBuffer larger = ByteBuffer.allocateDirect(Math.max(2 * used, 256 * PATCH_BYTES));
            bytes = larger.order(ByteOrder.nativeOrder()).put(bytes.clear());
            close();
        }
        bytes.clear().position(used);
    }

    private void put(double x, double y) {
        bytes.putFloat((float) x).putFloat((float) y);
    }

    boolean isEmpty() {
        return count == 0;
    }

    void clear() {
        count = 0;
    }

    /** Puts them on the device, outside any pass. */
    void upload() {
        if (count == 0) return;
        if (buffer == null) {
            buffer = device.createBuffer(BufferDescriptor.of(label, bytes.capacity(), BufferUsage.VERTEX));
        }
        device.commands().writeBuffer(buffer, 0, bytes.position(0).limit(PATCH_BYTES * count));
    }

    /** Draws what was uploaded, with the pipeline that is set, and forgets it. */
    void draw(Commands commands) {
        commands.setVertexBuffer(0, Objects.requireNonNull(buffer), 0);
        commands.draw(0, 4, count);
        clear();
    }

    @Override
    public void close() {
        if (buffer != null) buffer.close();
        buffer = null;
    }
}
