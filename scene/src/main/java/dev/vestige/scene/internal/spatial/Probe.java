package dev.vestige.scene.internal.spatial;

import org.joml.Vector3d;

/** A ray in double precision, in some space. Distances are in lengths of its direction, so they survive a transform. */
public record Probe(Vector3d origin, Vector3d direction) {
    public static final double MISS = Double.POSITIVE_INFINITY;

    /** Boxes are widened by this share of their coordinates, which were rounded to floats on the way. */
    private static final double PADDING = 1e-6;

    /** Returns the distance at which the ray is first inside a box (minimum, maximum), or {@link #MISS}. */
    public double enter(float[] corners, int at) {
        double enter = 0;
        double leave = MISS;
        for (int axis = 0; axis < 3; axis++) {
            double pad = PADDING * (Math.abs(corners[at + axis]) + Math.abs(corners[at + axis + 3]));
            double toMin = corners[at + axis] - pad - origin.get(axis);
            double toMax = corners[at + axis + 3] + pad - origin.get(axis);
            double speed = direction.get(axis);
            if (speed != 0) {
                enter = Math.max(enter, (speed > 0 ? toMin : toMax) / speed);
                leave = Math.min(leave, (speed > 0 ? toMax : toMin) / speed);
            } else if (toMin > 0 || toMax < 0) {
                return MISS;
            }
        }
        return enter <= leave ? enter : MISS;
    }
}
