package dev.vestige.pipeline.internal.resident;

import dev.vestige.scene.mesh.Attribute;
import dev.vestige.scene.mesh.Mesh;
import java.nio.FloatBuffer;
import java.util.List;

/** Stores a mesh's morph deltas in the heap: for each target and morphed attribute, a plane with a texel for each vertex. */
final class DeltaFeed extends Feed {
    private final TexelHeap heap;
    private final int firstTexel;
    private final Mesh mesh;
    private final List<Attribute> morphed;

    DeltaFeed(TexelHeap heap, int firstTexel, int texels, Mesh mesh, List<Attribute> morphed) {
        super(texels, TexelHeap.TEXEL_BYTES, Residents.STAGING_BYTES, false);
        this.heap = heap;
        this.firstTexel = firstTexel;
        this.mesh = mesh;
        this.morphed = morphed;
    }

    @Override
    void send(int first, int count) {
        float[] texels = new float[4 * count];
        int vertices = mesh.vertexCount();
        for (int plane = first / vertices; plane * vertices < first + count; plane++) {
            Attribute attribute = morphed.get(plane % morphed.size());
            FloatBuffer values = mesh.morphTargets().get(plane / morphed.size()).deltas(attribute);
            int components = attribute.deltaComponents();
            int end = Math.min(first + count, (plane + 1) * vertices);
            for (int texel = Math.max(first, plane * vertices); values != null && texel < end; texel++) {
                values.get(components * (texel - plane * vertices), texels, 4 * (texel - first), components);
            }
        }
        heap.set(firstTexel + first, texels, 0, texels.length);
    }
}
