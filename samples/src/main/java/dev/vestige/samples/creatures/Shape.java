package dev.vestige.samples.creatures;

import java.nio.IntBuffer;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/**
 * A closed surface, as rings of vertices from one pole to another. Each vertex holds its signed distance from the edge of
 * each {@link Paint}, so that markings are sharp however few triangles there are.
 */
final class Shape {
    /**
     * A point of the surface.
     *
     * @param along from 0 at the first pole to 1 at the last
     * @param outward the unit direction from the middle of its ring, or zero at a pole
     * @param share how much it follows {@code to} instead of {@code from}
     * @param paint its distances, in the order of {@link Paint}
     */
    record Vertex(Vector3f position, double along, Vector3fc outward, Bone from, Bone to, float share, Vector4f paint) {
        private static final float FAR_FROM_PAINT = 20;

        Vertex(Vector3f position, double along, Vector3fc outward, Bone from, Bone to, float share) {
            this(position, along, outward, from, to, share, new Vector4f(FAR_FROM_PAINT));
        }
    }

    /** A pole, then rings that run anticlockwise about the way to the other pole, then that pole. */
    final List<Vertex> vertices;

    private final int segments;

    Shape(List<Vertex> vertices, int segments) {
        this.vertices = vertices;
        this.segments = segments;
    }

    /** How many segments make a ring of a radius look round. */
    static int segmentsFor(double radius) {
        return 2 * (int) Math.round(2.4 + 0.48 * radius);
    }

    /** Paints wherever a distance is negative. */
    Shape paint(Paint paint, ToDoubleFunction<Vertex> distance) {
        int at = paint.ordinal();
        for (Vertex v : vertices) {
            v.paint.setComponent(at, (float) Math.min(v.paint.get(at), distance.applyAsDouble(v)));
        }
        return this;
    }

    Shape all(Paint paint) {
        return paint(paint, v -> -1);
    }

    /** Paints what is inside a ball, and inside its mirror image. */
    Shape spot(Paint paint, Ball ball) {
        return paint(paint, v -> ball.distance(Math.abs(v.position.x), v.position.y, v.position.z));
    }

    /** Paints the far end from a share of the length on, with an edge that zigzags by another share. */
    Shape tip(Paint paint, double from, double zigzag) {
        Vector3fc first = vertices.get(1).outward;
        return paint(paint, v -> {
            double teeth = v.outward.lengthSquared() == 0 ? 0 : Math.cos(segments / 2.0 * v.outward.angle(first));
            return from + zigzag * teeth - v.along;
        });
    }

    /** Paints an oval on the side that faces a direction, between two shares of the length. */
    Shape lining(Paint paint, double x, double y, double z, double from, double to) {
        Vector3f facing = Side.MIDDLE.point(x, y, z).normalize();
        return paint(paint, v -> {
            double fromMiddle = (2 * v.along - from - to) / (to - from);
            return 0.7 + 0.3 * Math.pow(fromMiddle, 4) - v.outward.dot(facing);
        });
    }

    /** The triangles' indices, for a mesh in which the first vertex has a given index. */
    int[] triangles(int first) {
        int rings = (vertices.size() - 2) / segments;
        IntBuffer indices = IntBuffer.allocate(6 * rings * segments);
        for (int ring = 0; ring < rings; ring++) {
            for (int i = 0; i < segments; i++) {
                int here = first + index(ring, i);
                int next = first + index(ring, i + 1);
                indices.put(here).put(first + index(ring - 1, i + 1)).put(next);
                indices.put(here).put(next).put(first + index(ring + 1, i));
            }
        }
        return indices.array();
    }

    /** The poles stand for the rings before the first and after the last. */
    private int index(int ring, int segment) {
        return ring < 0 ? 0 : Math.min(1 + ring * segments + segment % segments, vertices.size() - 1);
    }
}
