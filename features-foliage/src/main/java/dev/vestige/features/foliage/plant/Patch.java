package dev.vestige.features.foliage.plant;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.scene.mesh.Attribute;
import dev.vestige.scene.mesh.Mesh;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.joml.Matrix3f;
import org.joml.Vector3f;

/** Several copies of a piece's mesh on the device, drawn as one instance: very small instances are slow. */
final class Patch {
    private static final int VERTICES = 512;
    private static final int SHORT_INDICES = 0xFFFF;

    /** The copies, a power of two. */
    final int plants;

    final VertexLayout layout;

    private final Buffer vertices;
    private final Buffer indices;
    private final IndexFormat format;
    private final int[] firstIndex;
    private final int[] indicesPerPlant;

    Patch(Holdings holdings, Piece piece, boolean isBlade, int levels) {
        Mesh mesh = piece.mesh();
        plants = Integer.highestOneBit(Math.max(VERTICES / mesh.vertexCount(), 1));
        layout = isBlade
                ? VertexLayout.packed(VertexLayout.Step.VERTEX, 0, VertexFormat.FLOAT4)
                : VertexLayout.packed(
                        VertexLayout.Step.VERTEX,
                        0,
                        VertexFormat.FLOAT4,
                        VertexFormat.FLOAT3,
                        VertexFormat.FLOAT4,
                        VertexFormat.FLOAT4);
        format = plants * mesh.vertexCount() < SHORT_INDICES ? IndexFormat.UINT16 : IndexFormat.UINT32;
        firstIndex = new int[levels + 1];
        indicesPerPlant = new int[levels];
        for (int level = 0; level < levels; level++) {
            indicesPerPlant[level] = piece.indices(level).limit();
            firstIndex[level + 1] = firstIndex[level] + plants * indicesPerPlant[level];
        }
        vertices = holdings.buffer("plant vertices", BufferUsage.VERTEX, vertices(piece, isBlade));
        indices = holdings.buffer("plant indices", BufferUsage.INDEX, indices(piece));
    }

    private ByteBuffer vertices(Piece piece, boolean isBlade) {
        Mesh mesh = piece.mesh();
        ByteBuffer bytes = Holdings.bytes(Math.multiplyExact(plants * mesh.vertexCount(), layout.stride()));
        Matrix3f turn = piece.transform().normal(new Matrix3f());
        Vector3f vector = new Vector3f();
        for (int i = 0; i < plants * mesh.vertexCount(); i++) {
            int vertex = i % mesh.vertexCount();
            int copy = i / mesh.vertexCount();
            piece.transform().transformPosition(read(mesh, Attribute.POSITION, vertex, vector));
            bytes.putFloat(vector.x).putFloat(vector.y).putFloat(vector.z).putFloat((float) copy);
            if (isBlade) continue;
            read(mesh, Attribute.NORMAL, vertex, vector).mul(turn).normalize();
            if (!vector.isFinite()) vector.zero();
            bytes.putFloat(vector.x).putFloat(vector.y).putFloat(vector.z);
            copy(mesh, Attribute.UV0, vertex, 0, bytes);
            copy(mesh, Attribute.UV1, vertex, 0, bytes);
            copy(mesh, Attribute.COLOR, vertex, 1, bytes);
        }
        return bytes.flip();
    }

    private static Vector3f read(Mesh mesh, Attribute attribute, int vertex, Vector3f dest) {
        FloatBuffer values = mesh.attribute(attribute);
        int at = 3 * vertex;
        return values == null ? dest.zero() : dest.set(values.get(at), values.get(at + 1), values.get(at + 2));
    }

    private static void copy(Mesh mesh, Attribute attribute, int vertex, float otherwise, ByteBuffer dest) {
        FloatBuffer values = mesh.attribute(attribute);
        for (int i = 0; i < attribute.components(); i++) {
            dest.putFloat(values == null ? otherwise : values.get(attribute.components() * vertex + i));
        }
    }

    private ByteBuffer indices(Piece piece) {
        ByteBuffer bytes = Holdings.bytes((firstIndex[indicesPerPlant.length] * format.bytes() + 3) & ~3);
        for (int level = 0; level < indicesPerPlant.length; level++) {
            IntBuffer source = piece.indices(level);
            for (int i = 0; i < plants * source.limit(); i++) {
                int index = source.get(i % source.limit())
                        + i / source.limit() * piece.mesh().vertexCount();
                if (format == IndexFormat.UINT16) {
                    bytes.putShort((short) index);
                } else {
                    bytes.putInt(index);
                }
            }
        }
        return bytes.clear();
    }

    void bind(Commands commands) {
        commands.setVertexBuffer(0, vertices, 0);
        commands.setIndexBuffer(indices, format, 0);
    }

    /** Draws instances of so many copies each. */
    void draw(Commands commands, int level, int copies, int instances) {
        commands.drawIndexed(firstIndex[level], copies * indicesPerPlant[level], instances);
    }
}
