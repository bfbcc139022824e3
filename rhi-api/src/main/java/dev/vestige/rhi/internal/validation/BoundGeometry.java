package dev.vestige.rhi.internal.validation;

import dev.vestige.rhi.device.Rule;
import dev.vestige.rhi.pipeline.IndexFormat;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The vertex and index buffers that are set, and how far a draw may reach into them. */
final class BoundGeometry {
    private final @Nullable CheckedBuffer[] buffers;
    private final int[] offsets;
    private final Reach vertices = new Reach("vertices");
    private final Reach instances = new Reach("instances");
    private final Reach indices = new Reach("indices");
    private IndexFormat indexFormat = IndexFormat.UINT16;
    private int indexOffset;

    /** How many elements a draw may read, and the buffer that allows no more. */
    private static final class Reach {
        final String elements;
        int count;

        @Nullable
        CheckedBuffer shortest;

        Reach(String elements) {
            this.elements = elements;
        }

        void reset() {
            count = Integer.MAX_VALUE;
            shortest = null;
        }

        void limitTo(int available, CheckedBuffer buffer) {
            if (available <= count) {
                count = available;
                shortest = buffer;
            }
        }

        void require(Rule rule, long needed) {
            if (needed > count) {
                throw Require.broken(
                        rule,
                        shortest == null ? "a draw" : shortest,
                        "has room for " + count + " " + elements + ", but the draw needs " + needed);
            }
        }
    }

    BoundGeometry(int slots) {
        buffers = new CheckedBuffer[slots];
        offsets = new int[slots];
    }

    void forget() {
        Arrays.fill(buffers, null);
        indices.reset();
    }

    void requireSlot(CheckedBuffer buffer, int slot) {
        Require.between(Rule.LIMIT_EXCEEDED, buffer, "the vertex slot", slot, 0, buffers.length - 1);
    }

    /** Sets a vertex buffer, and says whether {@link #measure} must run again. */
    boolean setVertices(int slot, CheckedBuffer buffer, int offset) {
        if (buffers[slot] == buffer && offsets[slot] == offset) {
            return false;
        }
        buffers[slot] = buffer;
        offsets[slot] = offset;
        return true;
    }

    void setIndices(CheckedBuffer buffer, IndexFormat format, int offset) {
        indexFormat = format;
        indexOffset = offset;
        indices.shortest = buffer;
        indices.count = (buffer.size - offset) >> Integer.numberOfTrailingZeros(format.bytes());
    }

    /** Works out how many vertices and instances the pipeline can read. */
    void measure(CheckedRenderPipeline pipeline) {
        vertices.reset();
        instances.reset();
        for (int slot = 0; slot < pipeline.feeds.length; slot++) {
            CheckedBuffer buffer = buffers[slot];
            if (buffer == null) {
                throw Require.broken(Rule.NOT_SET, pipeline, "needs a vertex buffer at slot " + slot);
            }
            buffer.requireOpen();
            CheckedRenderPipeline.Feed feed = pipeline.feeds[slot];
            (feed.perInstance() ? instances : vertices).limitTo(feed.elementsIn(buffer.size - offsets[slot]), buffer);
        }
    }

    void requireVertices(int first, int count, int instanceCount) {
        vertices.require(Rule.DRAW_RANGE, (long) first + count);
        instances.require(Rule.DRAW_RANGE, instanceCount);
    }

    void requireIndices(int first, int count, int instanceCount) {
        CheckedBuffer buffer = indices.shortest;
        if (buffer == null) {
            throw Require.broken(Rule.NOT_SET, "drawIndexed", "needs an index buffer");
        }
        buffer.requireOpen();
        indices.require(Rule.DRAW_RANGE, (long) first + count);
        // Whatever the indices are, they name at least one vertex.
        requireVertices(0, Math.min(count, 1), instanceCount);
        if (buffer.mirror != null && vertices.shortest != null && count > 0) {
            long largest = buffer.mirror.largest(indexFormat, indexOffset + first * indexFormat.bytes(), count);
            vertices.require(Rule.INDEX_RANGE, largest + 1);
        }
    }
}
