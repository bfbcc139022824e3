package dev.vestige.scene.mesh;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.joml.Vector3f;

/** Assembles a shape from rectangles, discs and surfaces of revolution about Y, each with its own vertices. */
final class ShapeBuilder {
    private final FloatBuffer positions;
    private final FloatBuffer normals;
    private final FloatBuffer tangents;
    private final FloatBuffer uvs;
    private final IntBuffer indices;

    /** A point on the outline of a surface of revolution, with its normal in the same plane and its v coordinate. */
    record Ring(double radius, double y, double outward, double upward, double v) {}

    ShapeBuilder(int maxVertices) {
        positions = FloatBuffer.allocate(3 * maxVertices);
        normals = FloatBuffer.allocate(3 * maxVertices);
        tangents = FloatBuffer.allocate(4 * maxVertices);
        uvs = FloatBuffer.allocate(2 * maxVertices);
        indices = IntBuffer.allocate(6 * maxVertices);
    }

    /** Adds the face of a box that shows the whole image, with its right side along {@code right}. */
    ShapeBuilder face(Vector3f normal, Vector3f right, Vector3f halfExtent) {
        Vector3f up = normal.cross(right, new Vector3f());
        int first = vertexCount();
        for (int corner = 0; corner < 4; corner++) {
            float u = corner % 2;
            float v = corner < 2 ? 0 : 1;
            vertex(new Vector3f(normal).fma(2 * u - 1, right).fma(1 - 2 * v, up).mul(halfExtent), normal, right, u, v);
        }
        triangle(first, first + 2, first + 3);
        triangle(first, first + 3, first + 1);
        return this;
    }

    /** Spins an outline, given from the top of the image down. The image starts and ends at the back (-Z). */
    ShapeBuilder lathe(int segments, Ring... outline) {
        int first = vertexCount();
        for (Ring ring : outline) {
            for (int i = 0; i <= segments; i++) {
                Vector3f out = around(i, segments);
                vertex(
                        new Vector3f().set(ring.radius * out.x, ring.y, ring.radius * out.z),
                        new Vector3f()
                                .set(ring.outward * out.x, ring.upward, ring.outward * out.z)
                                .normalize(),
                        new Vector3f(out.z, 0, -out.x),
                        (float) i / segments,
                        (float) ring.v);
            }
        }
        for (int row = 0; row + 1 < outline.length; row++) {
            for (int i = 0; i < segments; i++) {
                int above = first + row * (segments + 1) + i;
                int below = above + segments + 1;
                if (outline[row + 1].radius > 0) triangle(above, below, below + 1);
                if (outline[row].radius > 0) triangle(above, below + 1, above + 1);
            }
        }
        return this;
    }

    /** Adds a level disc that faces away from the origin and shows the circle inside the image. */
    ShapeBuilder cap(int segments, float radius, float y) {
        float side = Math.signum(y);
        Vector3f normal = new Vector3f(0, side, 0);
        Vector3f right = new Vector3f(1, 0, 0);
        int centre = vertexCount();
        vertex(new Vector3f(0, y, 0), normal, right, 0.5f, 0.5f);
        for (int i = 0; i < segments; i++) {
            Vector3f out = around(i, segments);
            vertex(
                    new Vector3f(radius * out.x, y, radius * out.z),
                    normal,
                    right,
                    (1 + out.x) / 2,
                    (1 + side * out.z) / 2);
            int here = centre + 1 + i;
            int next = centre + 1 + (i + 1) % segments;
            triangle(centre, side > 0 ? here : next, side > 0 ? next : here);
        }
        return this;
    }

    /** Returns a level direction. The last repeats the first exactly, so that the seam has no crack. */
    private static Vector3f around(int step, int segments) {
        double angle = 2 * Math.PI * (step % segments) / segments;
        return new Vector3f().set(-Math.sin(angle), 0, -Math.cos(angle));
    }

    private int vertexCount() {
        return positions.position() / 3;
    }

    private void vertex(Vector3f position, Vector3f normal, Vector3f tangent, float u, float v) {
        positions.put(position.x).put(position.y).put(position.z);
        normals.put(normal.x).put(normal.y).put(normal.z);
        tangents.put(tangent.x).put(tangent.y).put(tangent.z).put(1);
        uvs.put(u).put(v);
    }

    private void triangle(int a, int b, int c) {
        indices.put(a).put(b).put(c);
    }

    Mesh build(String name) {
        return Mesh.builder()
                .name(name)
                .positions(written(positions))
                .attribute(Attribute.NORMAL, written(normals))
                .attribute(Attribute.TANGENT, written(tangents))
                .attribute(Attribute.UV0, written(uvs))
                .indices(Arrays.copyOf(indices.array(), indices.position()))
                .build();
    }

    private static float[] written(FloatBuffer buffer) {
        return Arrays.copyOf(buffer.array(), buffer.position());
    }
}
