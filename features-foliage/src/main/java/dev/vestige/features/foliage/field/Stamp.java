package dev.vestige.features.foliage.field;

import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** What the patches of one shape share. It is filled anew for each. */
final class Stamp {
    static final int VALUES = 20;

    /** The place in the world that the shader measures from, which keeps its numbers small. */
    final Vector3d anchor = new Vector3d();

    final float[] values = new float[VALUES];

    /** Gives the heights of the ground, if the shader needs them. */
    @Nullable
    Trails ground;

    /** Patches whose ground lies wholly outside these heights, from the anchor's, are left out. */
    double lowest = Double.NEGATIVE_INFINITY;

    double highest = Double.POSITIVE_INFINITY;

    /** Sets what the shader knows as {@code value0} to {@code value4}. */
    Stamp set(int index, double x, double y, double z, double w) {
        values[4 * index] = (float) x;
        values[4 * index + 1] = (float) y;
        values[4 * index + 2] = (float) z;
        values[4 * index + 3] = (float) w;
        return this;
    }
}
