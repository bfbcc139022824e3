package dev.vestige.pipeline.internal.resident;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.OutOfDeviceMemoryException;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.scene.mesh.Mesh;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A vertex buffer and an index buffer: one mesh's own, or those that small meshes of one stride share, so that nothing is bound
 * between their draws. OpenGL ES 3.0 has no base vertex, so shared indices count from the start of the buffer.
 */
final class MeshStore extends Resident {
    private static final int FIRST_SHARED_BYTES = 1 << 16;
    private static final int MOST_SHARED_BYTES = 1 << 26;

    final IndexFormat format;
    final Shelf vertices;
    final Shelf indices;

    /** A mesh's place in a store. */
    record Place(MeshStore store, int firstVertex, int vertexCount, int firstIndex, int indexCount) {
        void free() {
            store.vertices.give(firstVertex, vertexCount);
            store.indices.give(firstIndex, indexCount);
        }
    }

    /** A buffer that hands out runs of elements, and grows to hold them. */
    static final class Shelf {
        private final Device device;
        private final String label;
        private final BufferUsage usage;
        private final int elementBytes;
        private final Ranges ranges = new Ranges();
        private @Nullable Buffer buffer;

        private Shelf(Device device, String label, BufferUsage usage, int elementBytes) {
            this.device = device;
            this.label = label;
            this.usage = usage;
            this.elementBytes = elementBytes;
        }

        /** Sees that a run of so many elements can be taken, with a buffer of at least some size. */
        private void reserve(long count, long leastBytes) {
            long needed = elementBytes * (ranges.end() + count);
            if (needed > Integer.MAX_VALUE) {
                throw new OutOfDeviceMemoryException(
                        label + " need " + needed + " bytes, and a buffer holds at most " + Integer.MAX_VALUE);
            }
            if (buffer != null && (needed <= buffer.descriptor().size() || ranges.hasGap(count))) {
                return;
            }
            int size = (int) Math.max(
                    needed,
                    buffer == null ? leastBytes : 2L * buffer.descriptor().size());
            Buffer larger = device.createBuffer(BufferDescriptor.of(label, size, usage));
            if (buffer != null && ranges.end() > 0) {
                device.commands().copyBuffer(buffer, 0, larger, 0, elementBytes * ranges.end());
            }
            close();
            buffer = larger;
        }

        private boolean canShare(long count) {
            return ranges.hasGap(count) || elementBytes * (ranges.end() + count) <= MOST_SHARED_BYTES;
        }

        private int take(long count) {
            return count == 0 ? 0 : ranges.take(count, Integer.MAX_VALUE);
        }

        private void give(int first, int count) {
            if (count > 0) {
                ranges.give(first, count);
            }
        }

        void write(int first, ByteBuffer data) {
            device.commands().writeBuffer(Objects.requireNonNull(buffer), elementBytes * first, data);
        }

        private void close() {
            if (buffer != null) {
                buffer.close();
            }
        }
    }

    private MeshStore(Object key, Device device, String owner, int stride, IndexFormat format) {
        super(key, List.of());
        this.format = format;
        vertices = new Shelf(device, "vertices of " + owner, BufferUsage.VERTEX, stride);
        indices = new Shelf(device, "indices of " + owner, BufferUsage.INDEX, format.bytes());
    }

    /** Gives a mesh buffers of its own. */
    static Place alone(Residents residents, Mesh mesh, int stride) {
        IndexFormat format = mesh.vertexCount() <= 0xFFFF ? IndexFormat.UINT16 : IndexFormat.UINT32;
        return residents
                .add(new MeshStore(new Object(), residents.device(), mesh.toString(), stride, format))
                .place(mesh, 0);
    }

    /** Gives a mesh a place among the others of its stride, or if they are too many, buffers of its own. */
    static Place shared(Residents residents, Mesh mesh, int stride) {
        List<Object> key = List.of(MeshStore.class, stride);
        MeshStore store = residents.find(key, MeshStore.class);
        if (store == null) {
            store = residents.add(new MeshStore(key, residents.device(), "small meshes", stride, IndexFormat.UINT32));
        }
        return store.vertices.canShare(mesh.vertexCount()) && store.indices.canShare(IndexFeed.count(mesh))
                ? store.place(mesh, FIRST_SHARED_BYTES)
                : alone(residents, mesh, stride);
    }

    private Place place(Mesh mesh, int leastBytes) {
        long indexCount = IndexFeed.count(mesh);
        vertices.reserve(mesh.vertexCount(), leastBytes);
        indices.reserve(indexCount, leastBytes);
        return new Place(this, vertices.take(mesh.vertexCount()), mesh.vertexCount(), indices.take(indexCount), (int)
                indexCount);
    }

    /** Binds the vertices, at slot 0, and the indices. */
    void bind(Commands commands) {
        commands.setVertexBuffer(0, Objects.requireNonNull(vertices.buffer), 0);
        commands.setIndexBuffer(Objects.requireNonNull(indices.buffer), format, 0);
    }

    @Override
    protected void free() {
        vertices.close();
        indices.close();
    }
}
