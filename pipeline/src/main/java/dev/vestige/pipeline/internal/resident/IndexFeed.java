package dev.vestige.pipeline.internal.resident;

import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.scene.mesh.EditableMesh;
import dev.vestige.scene.mesh.Mesh;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;

/** Packs all of a mesh's indices, drawn or not, into a buffer. */
final class IndexFeed extends Feed {
    private final Residents residents;
    private final Buffer buffer;
    private final IndexFormat format;
    private final IntBuffer values;

    IndexFeed(Residents residents, Buffer buffer, Mesh mesh, IndexFormat format) {
        super(mesh.indexCapacity(), format.bytes(), Residents.STAGING_BYTES, mesh instanceof EditableMesh);
        this.residents = residents;
        this.buffer = buffer;
        this.format = format;
        values = mesh.indices().limit(mesh.indexCapacity());
    }

    @Override
    void send(int first, int count) {
        ByteBuffer data = residents.staging(count * format.bytes());
        for (int i = 0; i < count; i++) {
            if (format == IndexFormat.UINT16) {
                data.putShort(Short.BYTES * i, (short) values.get(first + i));
            } else {
                data.putInt(Integer.BYTES * i, values.get(first + i));
            }
        }
        residents.device().commands().writeBuffer(buffer, first * format.bytes(), data);
    }
}
