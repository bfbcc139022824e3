package dev.vestige.features.decal.decals;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferUsage;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;

/** The vertices of all mesh decals, in one buffer. New ones go at its end, and when that is reached it is packed anew. */
final class CutoutBuffer implements AutoCloseable {
    /** A cutout's vertex, and its decal's slot. */
    static final VertexLayout LAYOUT = VertexLayout.packed(
            VertexLayout.Step.VERTEX,
            0,
            VertexFormat.FLOAT3,
            VertexFormat.FLOAT3,
            VertexFormat.FLOAT2,
            VertexFormat.UINT);

    private final GrowingBuffer vertices;
    private long[] handles = {};
    private int[] firstVertices = {};
    private long version;
    private int packings;

    CutoutBuffer(Device device) {
        vertices = new GrowingBuffer(device, "mesh-decal-vertices", BufferUsage.VERTEX);
    }

    /** Uploads the decals that are new. */
    void follow(Pool pool) {
        if (version == pool.version) return;
        if (handles.length < pool.slots.length) {
            handles = Arrays.copyOf(handles, pool.slots.length);
            firstVertices = Arrays.copyOf(firstVertices, pool.slots.length);
        }
        if (!appendNew(pool)) {
            // A third to spare, so that packing stays rare.
            vertices.restart(4 * pool.triangles() * LAYOUT.stride());
            Arrays.fill(handles, Decals.NONE);
            packings++;
            appendNew(pool);
        }
        vertices.send();
        version = pool.version;
    }

    private boolean appendNew(Pool pool) {
        ByteBuffer bytes = vertices.bytes();
        for (Decal decal = pool.oldest; decal != null; decal = decal.newer) {
            if (handles[decal.slot] == decal.handle) continue;
            Cutout cutout = Objects.requireNonNull(decal.cutout);
            if (3 * cutout.triangles() * LAYOUT.stride() > bytes.remaining()) return false;
            handles[decal.slot] = decal.handle;
            firstVertices[decal.slot] = bytes.position() / LAYOUT.stride();
            for (int at = 0; at < cutout.vertices.length; at += Cutout.VERTEX_FLOATS) {
                for (int i = 0; i < Cutout.VERTEX_FLOATS; i++) bytes.putFloat(cutout.vertices[at + i]);
                bytes.putInt(decal.slot);
            }
        }
        return true;
    }

    /** A number that rises whenever vertices move. */
    int packings() {
        return packings;
    }

    int firstVertex(Decal decal) {
        return firstVertices[decal.slot];
    }

    Buffer buffer() {
        return vertices.buffer();
    }

    @Override
    public void close() {
        vertices.close();
    }
}
