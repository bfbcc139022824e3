package dev.vestige.pipeline.shadow;

import org.joml.Matrix4f;
import org.joml.Vector3d;

/**
 * The box in {@link SunSpace} that one cascade's map covers. Its size does not depend on where the camera looks, and it
 * moves in long steps of whole texels: edges stay put, and so does the map until the camera has gone some way.
 */
final class Cascade {
    /** The texels that are kept free at each edge, for the filter and the bias. */
    static final int BORDER = 8;

    /** The box moves by its side over this. */
    private static final int STEPS = 16;

    /** The longest box, in sides. Beyond it, a depth could no longer tell texels apart on every backend. */
    private static final double MOST_SIDES_DEEP = 4096;

    final Matrix4f projection = new Matrix4f().zero();
    final int resolution;

    /** The middle of the square. */
    double x;

    double y;
    double side;

    /** Where the box ends along the light. It begins before every caster. */
    double end;

    double sidesDeep;

    private final SunSpace sun;
    private final Vector3d centre = new Vector3d();
    private final Matrix4f fitted = new Matrix4f();

    Cascade(SunSpace sun, int resolution) {
        this.sun = sun;
        this.resolution = resolution;
    }

    /** Fits the box to what lies between two view depths, or to the scene if that is smaller. Returns whether it moved. */
    boolean fit(Sight sight, double from, double to, SceneWatch scene) {
        double nearCorner = sight.cornerAt(from);
        double farCorner = sight.cornerAt(to);
        double middle = Math.min(to, (from + to + (farCorner * farCorner - nearCorner * nearCorner) / (to - from)) / 2);
        double diameter = 2 * Math.hypot(to - middle, farCorner);
        sight.eye.fma(middle, sight.forward, centre);
        double whole = scene.boundsSolids() ? scene.extent.diagonal() : 0;
        if (whole > 0 && Splits.powerOfTwo(whole) < diameter) {
            diameter = Splits.powerOfTwo(whole);
            scene.extent.centre(centre);
        }
        side = (float) (diameter / (1 - 1.0 / STEPS - 2.0 * BORDER / resolution));
        x = snapped(SunSpace.X);
        y = snapped(SunSpace.Y);
        end = snapped(SunSpace.Z) + side / 2;
        double sunward = scene.extent.isEmpty() ? 0 : end - scene.extent.least(sun.axis(SunSpace.Z));
        sidesDeep = Math.min(Splits.powerOfTwo(Math.max(sunward / side, 1) + 1), MOST_SIDES_DEEP);
        sun.projection(x, y, side, end - side * sidesDeep, side * sidesDeep, fitted);
        boolean moved = !fitted.equals(projection, 0);
        projection.set(fitted);
        return moved;
    }

    private double snapped(int axis) {
        return Math.rint(sun.of(axis, centre) * STEPS / side) * side / STEPS;
    }

    double texel() {
        return side / resolution;
    }

    /** Adds the texels that a box in the world covers. */
    void cover(Box box, Patch dest) {
        dest.add(
                (box.least(sun.axis(SunSpace.X)) - x) / texel() + resolution / 2.0,
                (y - box.most(sun.axis(SunSpace.Y))) / texel() + resolution / 2.0,
                (box.most(sun.axis(SunSpace.X)) - x) / texel() + resolution / 2.0,
                (y - box.least(sun.axis(SunSpace.Y))) / texel() + resolution / 2.0);
    }
}
