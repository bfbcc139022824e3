package dev.vestige.samples.creatures;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Balls that melt into one lump, such as a head, all of which can be seen from the centre of the first. */
final class Blob {
    private static final double FILLET = 4;

    private final Bone bone;
    private final List<Ball> balls = new ArrayList<>();
    private final Ball core;

    Blob(Bone bone, Ball core) {
        this.bone = bone;
        this.core = core;
    }

    /** Adds a ball, and its mirror image if it is not in the middle. */
    Blob with(Ball ball) {
        balls.add(ball);
        if (ball.x() != 0) balls.add(ball.on(Side.RIGHT));
        return this;
    }

    /** The point at a height above the surface, so many degrees to the left of the front and so many up. */
    Vector3f surface(double left, double up, double height) {
        Vector3f direction =
                new Vector3f(0, 0, 1).rotateX((float) -Math.toRadians(up)).rotateY((float) Math.toRadians(left));
        return toward(direction, height);
    }

    Shape shape() {
        int segments = Shape.segmentsFor(Math.max(core.radiusX(), core.radiusZ())) + 2 * balls.size();
        return globe(bone, segments, segments * 2 / 3, direction -> toward(direction, 0));
    }

    /** Makes a shape by moving each point of a unit sphere whose poles are on Z. */
    static Shape globe(Bone bone, int segments, int bands, UnaryOperator<Vector3f> place) {
        List<Shape.Vertex> vertices = new ArrayList<>();
        for (int ring = 0; ring <= bands; ring++) {
            boolean isPole = ring == 0 || ring == bands;
            double along = (double) ring / bands;
            for (int i = 0; i < (isPole ? 1 : segments); i++) {
                Vector3f outward = new Vector3f(0, isPole ? 0 : 1, 0).rotateZ((float) (2 * Math.PI * i / segments));
                Vector3f unit = new Vector3f(0, 0, (float) -Math.cos(Math.PI * along))
                        .fma((float) Math.sin(Math.PI * along), outward);
                vertices.add(new Shape.Vertex(place.apply(unit), along, outward, bone, bone, 0));
            }
        }
        return new Shape(vertices, segments);
    }

    /** Finds the surface by bisection. */
    private Vector3f toward(Vector3fc direction, double height) {
        Vector3f point = Side.MIDDLE.point(core.x(), core.y(), core.z());
        for (float step = 32; step > 0.005f; step /= 2) point.fma(distance(point) < 0 ? step : -step, direction);
        return point.fma((float) height, direction);
    }

    private double distance(Vector3f point) {
        double least = core.distance(point.x, point.y, point.z);
        double sum = Math.exp(-least * 3 / FILLET);
        for (Ball ball : balls) sum += Math.exp(-ball.distance(point.x, point.y, point.z) * 3 / FILLET);
        return -Math.log(sum) * FILLET / 3;
    }
}
