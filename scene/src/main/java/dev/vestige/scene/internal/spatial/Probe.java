package dev.vestige.scene.internal.spatial;

import org.joml.Vector3d;

/** A ray in double precision, in some space. Distances are in lengths of its direction, so they survive a transform. */
public final class Probe {
    public static final double MISS = Double.POSITIVE_INFINITY;

    /** Boxes are widened by this share of their coordinates, which were rounded to floats on the way. */
    private static final double PADDING = 1e-6;

    private final Vector3d origin;
    private final Vector3d direction;

    /** The origin, and then the reciprocals of the direction, which are infinite along axes that it keeps to. */
    private final double[] slabs;

    public Probe(Vector3d origin, Vector3d direction) {
        this.origin = origin;
        this.direction = direction;
        slabs = new double[] {origin.x, origin.y, origin.z, 1 / direction.x, 1 / direction.y, 1 / direction.z};
    }

    public Vector3d origin() {
        return origin;
    }

    public Vector3d direction() {
        return direction;
    }

    /** Returns the octant of a cube that the ray would meet first: a bit for each axis along which it goes down. */
    int firstOctant() {
        return (direction.x < 0 ? 1 : 0) | (direction.y < 0 ? 2 : 0) | (direction.z < 0 ? 4 : 0);
    }

    /** Returns the distance at which the ray is first inside a box (minimum, maximum), or {@link #MISS}. */
    public double enter(float[] corners, int at) {
        double enter = 0;
        double leave = MISS;
        for (int axis = 0; axis < 3; axis++) {
            double pad = PADDING * (Math.abs(corners[at + axis]) + Math.abs(corners[at + axis + 3]));
            double slowness = slabs[axis + 3];
            double toMin = (corners[at + axis] - pad - slabs[axis]) * slowness;
            double toMax = (corners[at + axis + 3] + pad - slabs[axis]) * slowness;
            double near = slowness > 0 ? toMin : toMax;
            double far = slowness > 0 ? toMax : toMin;
            // A ray that runs in a face has a NaN here, which rules nothing out.
            if (near > enter) enter = near;
            if (far < leave) leave = far;
        }
        return enter <= leave ? enter : MISS;
    }
}
