package dev.vestige.assets;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** A square whose every buffer view is compressed, each in another way, by meshoptimizer's own encoders. */
final class MeshoptFiles {
    static final float[] POSITIONS = {0, 0, 0, 1.5f, 0, 0, 1.5f, 2, 0, 0, 2, 0};
    static final int[] INDICES = {0, 1, 2, 0, 2, 3};

    private final Document document = new Document();
    private final String extension;

    private MeshoptFiles(String extension) {
        this.extension = extension;
    }

    static Document document(String extension) {
        return new MeshoptFiles(extension).square();
    }

    private Document square() {
        ByteBuffer filtered = BufferUtils.createByteBuffer(48);
        MeshOptimizer.meshopt_encodeFilterExp(filtered, 4, 12, 15, floats(POSITIONS, 1), 0);
        vertices(filtered, 12, "EXPONENTIAL", "'VEC3', 'componentType': 5126");
        MeshOptimizer.meshopt_encodeFilterOct(filtered, 4, 4, 8, floats(new float[] {0, 0.6f, -0.8f, 0}, 4));
        vertices(filtered, 4, "OCTAHEDRAL", "'VEC3', 'componentType': 5120, 'normalized': true");
        MeshOptimizer.meshopt_encodeFilterColor(filtered, 4, 4, 8, floats(new float[] {1, 0.2f, 0, 1}, 4));
        vertices(filtered, 4, "COLOR", "'VEC4', 'componentType': 5121, 'normalized': true");
        MeshOptimizer.meshopt_encodeFilterQuat(filtered, 4, 8, 12, floats(new float[] {0.6f, 0, 0, 0.8f}, 4));
        vertices(filtered, 8, "QUATERNION", "'VEC4', 'componentType': 5122, 'normalized': true");
        IntBuffer indices = BufferUtils.createIntBuffer(6).put(0, INDICES);
        ByteBuffer out = BufferUtils.createByteBuffer(4096);
        add(
                out,
                MeshOptimizer.meshopt_encodeIndexBuffer(out, indices),
                6,
                2,
                "'TRIANGLES'",
                "'SCALAR', 'componentType': 5123");
        add(
                out,
                MeshOptimizer.meshopt_encodeIndexSequence(out, indices),
                6,
                4,
                "'INDICES'",
                "'SCALAR', 'componentType': 5125");
        document.show("'attributes': {'POSITION': 0, 'NORMAL': 1, 'COLOR_0': 2}, 'indices': 4");
        document.show("'attributes': {'POSITION': 0, 'COLOR_0': 3}, 'indices': 5");
        return document.set("extensionsRequired", "['" + extension + "']");
    }

    private void vertices(ByteBuffer filtered, int stride, String filter, String type) {
        ByteBuffer out = BufferUtils.createByteBuffer(4096);
        int version = extension.startsWith("KHR") ? 1 : 0;
        long length = MeshOptimizer.meshopt_encodeVertexBufferLevel(out, filtered, 4, stride, 2, version);
        add(out, length, 4, stride, "'ATTRIBUTES', 'filter': '" + filter + "'", type);
    }

    /** The view's own buffer is the fallback, which has no data. */
    private void add(ByteBuffer encoded, long length, int count, int stride, String mode, String type) {
        byte[] bytes = new byte[(int) length];
        encoded.get(0, bytes);
        int offset = document.buffer().length;
        document.view(bytes, "");
        int view = document.add("bufferViews", """
                {'buffer': 1, 'byteLength': %d, 'byteStride':%d, 'extensions': {'%s':
                  {'buffer': 0, 'byteOffset': %d, 'byteLength': %d, 'byteStride': %2$d, 'count':%d, 'mode': %s}}}""", count * stride, stride, extension, offset, length, count, mode);
        document.add("accessors", "{'bufferView': %d, 'count': %d, 'type': %s}", view, count, type);
    }

    private static FloatBuffer floats(float[] values, int times) {
        FloatBuffer buffer = BufferUtils.createFloatBuffer(values.length * times);
        while (buffer.hasRemaining()) buffer.put(values);
        return buffer.flip();
    }
}
