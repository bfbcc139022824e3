package dev.vestige.pipeline.light;

import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The space that one lamp lights, as a camera sees it: x is to the right, y is up and z is the depth. */
final class Glow {
    /** With the radius, a sphere around it all. */
    final Vector3f centre = new Vector3f();

    /** Infinite for a directional light. */
    float radius;

    int lamp;

    private final Vector3f apex = new Vector3f();
    private final Vector3f axis = new Vector3f();
    private float cosine;
    private float sine;

    void set(Lamps lamps, int index, Vector3fc eye, Matrix4fc view) {
        lamp = index;
        float reach = lamps.reach(lamp);
        cosine = lamps.outerCosine(lamp);
        view.transformDirection(lamps.position(lamp, apex).sub(eye)).mul(1, 1, -1);
        centre.set(apex);
        radius = reach;
        if (isCone()) {
            view.transformDirection(lamps.axis(lamp, axis)).mul(1, 1, -1);
            sine = (float) Math.sqrt(1 - cosine * cosine);
            // The least sphere passes through the cone's rim, and through its apex too if the cone is narrow.
            radius = cosine > sine ? reach / (2 * cosine) : reach * sine;
            centre.fma(cosine > sine ? radius : reach * cosine, axis);
        }
    }

    boolean isEverywhere() {
        return radius == Float.POSITIVE_INFINITY;
    }

    /** Even a right angle, whose cosine is a rounding away from 0, counts. */
    boolean isCone() {
        return cosine > -1;
    }

    /** Whether the sphere around a box lies outside the cone. */
    boolean coneMisses(float left, float right, float bottom, float top, float from, float to) {
        float x = (left + right) / 2 - apex.x;
        float y = (bottom + top) / 2 - apex.y;
        float z = (from + to) / 2 - apex.z;
        float along = axis.dot(x, y, z);
        float aside = Vector3f.length(x - along * axis.x, y - along * axis.y, z - along * axis.z);
        return aside * cosine - along * sine > Vector3f.length(right - left, top - bottom, to - from) / 2;
    }
}
