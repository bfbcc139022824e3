package dev.vestige.pipeline.internal.resident;

import dev.vestige.rhi.pipeline.VertexAttribute;
import dev.vestige.scene.mesh.EditableMesh;
import dev.vestige.scene.mesh.Mesh;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;

/** Interleaves a mesh's vertices into a buffer. */
final class VertexFeed extends Feed {
    private final Residents residents;
    private final MeshStore.Place place;
    private final MeshLayout layout;
    private final List<FloatBuffer> columns;
    private final IntBuffer joints;
    private final FloatBuffer weights;

    VertexFeed(Residents residents, MeshStore.Place place, Mesh mesh, MeshLayout layout) {
        super(mesh.vertexCount(), layout.stride(), Residents.STAGING_BYTES, mesh instanceof EditableMesh);
        this.residents = residents;
        this.place = place;
        this.layout = layout;
        columns = layout.columnsOf(mesh);
        joints = mesh.joints();
        weights = mesh.weights();
    }

    @Override
    void send(int first, int count) {
        ByteBuffer data = residents.staging(count * layout.stride());
        for (int i = 0; i < columns.size(); i++) {
            pack(columns.get(i), layout.input(i), first, data);
        }
        for (int set = 0; set < layout.influences() / 4; set++) {
            packInfluences(set, first, data);
        }
        place.store().vertices.write(place.firstVertex() + first, data);
    }

    private void pack(FloatBuffer values, VertexAttribute input, int first, ByteBuffer data) {
        int components = input.format().bytes() / Float.BYTES;
        int stride = layout.stride();
        for (int component = 0; component < components; component++) {
            int from = components * first + component;
            for (int at = input.offset() + Float.BYTES * component; at < data.limit(); at += stride) {
                data.putFloat(at, values.get(from));
                from += components;
            }
        }
    }

    private void packInfluences(int set, int first, ByteBuffer data) {
        int jointsAt = layout.input(columns.size() + 2 * set).offset();
        int weightsAt = layout.input(columns.size() + 2 * set + 1).offset();
        int from = layout.influences() * first + 4 * set;
        for (int vertex = 0; vertex < data.limit(); vertex += layout.stride(), from += layout.influences()) {
            for (int i = 0; i < 4; i++) {
                data.putShort(vertex + jointsAt + Short.BYTES * i, (short) joints.get(from + i));
                data.putFloat(vertex + weightsAt + Float.BYTES * i, weights.get(from + i));
            }
        }
    }
}
