package dev.vestige.assets.internal.gltf;

import dev.vestige.assets.internal.NativeLibrary;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** MikkTSpace tangents, and the vertices that they belong to: one whose triangles disagree is split. */
final class Tangents {
    /** meshopt_TangentCompatible: MikkTSpace's own weights, which normal maps are baked against. */
    private static final int COMPATIBLE = 1;

    private static final int FLOATS = 8;
    private static final int STRIDE = FLOATS * Float.BYTES;

    /** The generator compares each pair of triangles at a vertex; this many pairs take about a second. */
    private static final long MOST_PAIRS = 500_000_000;

    final Selection vertices;
    final float[] values;

    private Tangents(Selection vertices, float[] values) {
        this.vertices = vertices;
        this.values = values;
    }

    /** Takes a value for each selected vertex. Returns null if so many triangles meet that it would take minutes. */
    static @Nullable Tangents generate(Selection vertices, float[] positions, float[] normals, float[] uvs) {
        NativeLibrary.MESHOPTIMIZER.require("a normal map on a mesh without tangents");
        int count = vertices.vertexCount;
        int corners = vertices.indices.length;
        FloatBuffer packed = null;
        IntBuffer indices = null;
        FloatBuffer result = null;
        try {
            packed = MemoryUtil.memAllocFloat(FLOATS * count).put(0, interleave(positions, normals, uvs));
            indices = MemoryUtil.memAllocInt(corners).put(0, vertices.indices);
            if (pairs(packed, vertices) > MOST_PAIRS + 16L * corners) return null;
            result = MemoryUtil.memAllocFloat(4 * corners);
            long first = MemoryUtil.memAddress(packed);
            MeshOptimizer.nmeshopt_generateTangents(
                    MemoryUtil.memAddress(result),
                    MemoryUtil.memAddress(indices),
                    corners,
                    first,
                    count,
                    STRIDE,
                    first + 3 * Float.BYTES,
                    STRIDE,
                    first + 6 * Float.BYTES,
                    STRIDE,
                    COMPATIBLE);
            return share(vertices, result);
        } finally {
            MemoryUtil.memFree(result);
            MemoryUtil.memFree(indices);
            MemoryUtil.memFree(packed);
        }
    }

    private static float[] interleave(float[] positions, float[] normals, float[] uvs) {
        float[] packed = new float[uvs.length / 2 * FLOATS];
        for (int v = 0; v < uvs.length / 2; v++) {
            float x = normals[3 * v], y = normals[3 * v + 1], z = normals[3 * v + 2];
            // Quantised normals are only near unit length.
            float length = Math.max((float) Math.sqrt(x * x + y * y + z * z), Float.MIN_NORMAL);
            for (int c = 0; c < 3; c++) {
                packed[FLOATS * v + c] = positions[3 * v + c];
                packed[FLOATS * v + 3 + c] = normals[3 * v + c] / length;
            }
            packed[FLOATS * v + 6] = uvs[2 * v];
            packed[FLOATS * v + 7] = uvs[2 * v + 1];
        }
        // Adding zero turns -0 into 0, so that equal vertices have equal bytes.
        for (int i = 0; i < packed.length; i++) packed[i] += 0f;
        return packed;
    }

    /** Counts the pairs of corners that lie at equal vertices. */
    private static long pairs(FloatBuffer packed, Selection vertices) {
        int count = vertices.vertexCount;
        IntBuffer welded = MemoryUtil.memAllocInt(count);
        try {
            MeshOptimizer.nmeshopt_generateVertexRemap(
                    MemoryUtil.memAddress(welded),
                    MemoryUtil.NULL,
                    count,
                    MemoryUtil.memAddress(packed),
                    count,
                    STRIDE);
            int[] cornersAt = new int[count];
            long pairs = 0;
            for (int index : vertices.indices) pairs += cornersAt[welded.get(index)]++;
            return pairs;
        } finally {
            MemoryUtil.memFree(welded);
        }
    }

    /** Lets the corners at a vertex go on sharing it where their tangents are equal, and gives the others copies. */
    private static Tangents share(Selection vertices, FloatBuffer atCorners) {
        int[] indices = vertices.indices.clone();
        int count = vertices.vertexCount;
        // For each vertex or copy: 1 + the corner whose tangent it has, and the next copy.
        int[] cornerOf = new int[indices.length];
        int[] nextCopy = new int[indices.length];
        for (int corner = 0; corner < indices.length; corner++) {
            int vertex = indices[corner];
            while (cornerOf[vertex] != 0 && !same(atCorners, cornerOf[vertex] - 1, corner)) {
                if (nextCopy[vertex] == 0) nextCopy[vertex] = count++;
                vertex = nextCopy[vertex];
            }
            cornerOf[vertex] = corner + 1;
            indices[corner] = vertex;
        }
        int[] originals = new int[count];
        float[] values = new float[4 * count];
        for (int vertex = 0; vertex < count; vertex++) {
            int corner = cornerOf[vertex] - 1;
            originals[vertex] = vertices.indices[corner];
            for (int c = 0; c < 3; c++) {
                float component = atCorners.get(4 * corner + c);
                values[4 * vertex + c] = Float.isFinite(component) ? component : 0;
            }
            // The bitangent points up the image, and glTF's v runs down it.
            values[4 * vertex + 3] = atCorners.get(4 * corner + 3) < 0 ? 1 : -1;
        }
        return new Tangents(count == vertices.vertexCount ? vertices : vertices.split(indices, originals), values);
    }

    private static boolean same(FloatBuffer tangents, int a, int b) {
        for (int c = 0; c < 4; c++) {
            if (Float.compare(tangents.get(4 * a + c), tangents.get(4 * b + c)) != 0) return false;
        }
        return true;
    }
}
