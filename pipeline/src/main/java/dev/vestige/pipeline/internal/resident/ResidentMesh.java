package dev.vestige.pipeline.internal.resident;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.scene.mesh.Attribute;
import dev.vestige.scene.mesh.Mesh;
import dev.vestige.scene.mesh.MorphTarget;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;

/** A mesh's vertex and index buffers, and its morph deltas in the heap. */
public final class ResidentMesh extends Resident {
    private final Mesh mesh;
    private final MeshLayout layout;
    private final Buffer vertices;
    private final Buffer indices;
    private final IndexFormat indexFormat;
    private final TexelHeap heap;
    private final int deltas;

    private ResidentMesh(
            Mesh mesh, MeshLayout layout, ResidentBuffer vertices, ResidentBuffer indices, TexelHeap heap) {
        super(mesh, List.of(vertices, indices));
        this.mesh = mesh;
        this.layout = layout;
        this.vertices = vertices.buffer();
        this.indices = indices.buffer();
        this.indexFormat = indexFormat(mesh);
        this.heap = heap;
        this.deltas = isMorphed() ? heap.allocate(deltaTexels()) : 0;
        storeDeltas();
    }

    public static ResidentMesh of(Residents residents, Mesh mesh) {
        ResidentMesh found = residents.find(mesh, ResidentMesh.class);
        if (found != null) {
            return found;
        }
        MeshLayout layout = new MeshLayout(mesh);
        String vertexLabel = "vertices of " + mesh;
        String indexLabel = "indices of " + mesh;
        ResidentBuffer vertices = ResidentBuffer.upload(
                residents, new Object(), vertexLabel, BufferUsage.VERTEX, layout.interleave(mesh, vertexLabel));
        ResidentBuffer indices = ResidentBuffer.upload(
                residents, new Object(), indexLabel, BufferUsage.INDEX, packIndices(mesh, indexLabel));
        return residents.add(new ResidentMesh(mesh, layout, vertices, indices, residents.heap()));
    }

    private static IndexFormat indexFormat(Mesh mesh) {
        return mesh.vertexCount() <= 0xFFFF ? IndexFormat.UINT16 : IndexFormat.UINT32;
    }

    private static ByteBuffer packIndices(Mesh mesh, String label) {
        IndexFormat format = indexFormat(mesh);
        ByteBuffer data = ResidentBuffer.staging(label, ((long) format.bytes() * mesh.indexCount() + 3) & ~3L);
        IntBuffer values = mesh.indices();
        if (format == IndexFormat.UINT32) {
            data.asIntBuffer().put(values);
        } else {
            for (int i = 0; i < mesh.indexCount(); i++) {
                data.putShort(Short.BYTES * i, (short) values.get(i));
            }
        }
        return data;
    }

    private void storeDeltas() {
        float[] plane = new float[isMorphed() ? 4 * mesh.vertexCount() : 0];
        int texel = deltas;
        for (MorphTarget target : mesh.morphTargets()) {
            for (Attribute attribute : layout.morphed()) {
                FloatBuffer values = target.deltas(attribute);
                Arrays.fill(plane, 0);
                for (int at = 0; values != null && at < plane.length; at += 4) {
                    values.get(plane, at, attribute.deltaComponents());
                }
                heap.set(texel, plane, 0, plane.length);
                texel += mesh.vertexCount();
            }
        }
    }

    private long deltaTexels() {
        return (long) mesh.morphTargets().size() * layout.morphed().size() * mesh.vertexCount();
    }

    private boolean isMorphed() {
        return !layout.morphed().isEmpty();
    }

    public Mesh mesh() {
        return mesh;
    }

    public MeshLayout layout() {
        return layout;
    }

    /** The most texels that {@link #storeWeights} writes. */
    public int weightTexels() {
        return isMorphed() ? 1 + mesh.morphTargets().size() : 0;
    }

    /** Lists the targets that are in use, for {@code morphDelta} in {@code pose.glsl}. */
    public void storeWeights(float[] weights, int header) {
        int used = 0;
        for (int target = 0; target < mesh.morphTargets().size(); target++) {
            if (weights[target] != 0) {
                used++;
                heap.set(
                        header + used,
                        (float) (deltas + target * layout.morphed().size() * mesh.vertexCount()),
                        weights[target],
                        0,
                        0);
            }
        }
        heap.set(header, (float) used, (float) mesh.vertexCount(), 0, 0);
    }

    /** Binds the vertices, at slot 0, and the indices. */
    public void bind(Commands commands) {
        commands.setVertexBuffer(0, vertices, 0);
        commands.setIndexBuffer(indices, indexFormat, 0);
    }

    @Override
    protected void free() {
        if (isMorphed()) {
            heap.free(deltas, (int) deltaTexels());
        }
    }
}
