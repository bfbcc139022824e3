package dev.vestige.features.decal.decals;

import static dev.vestige.features.decal.decals.Cutout.VERTEX_FLOATS;

/** A triangle of a {@link Cutout}'s vertices that is being clipped. */
final class Polygon {
    /** Each of the ten planes can add a corner, and rounding a few more. */
    private static final int MOST_CORNERS = 32;

    private float[] corners = new float[MOST_CORNERS * VERTEX_FLOATS];
    private float[] spare = new float[MOST_CORNERS * VERTEX_FLOATS];
    private int count;

    /** Starts again from three corners, which the caller writes into the result. */
    float[] triangle() {
        count = 3;
        return corners;
    }

    /** Keeps the part in which one of a vertex's floats is no farther from 0 than a limit. */
    void clip(int field, float limit) {
        keepBelow(field, 1, limit);
        keepBelow(field, -1, limit);
    }

    private void keepBelow(int field, float sign, float limit) {
        int end = 0;
        for (int i = 0; i < count; i++) {
            int from = i * VERTEX_FLOATS;
            int to = (i + 1) % count * VERTEX_FLOATS;
            double here = limit - (double) sign * corners[from + field];
            double there = limit - (double) sign * corners[to + field];
            if (here >= 0) {
                System.arraycopy(corners, from, spare, end, VERTEX_FLOATS);
                end += VERTEX_FLOATS;
            }
            // Always from the inside, so that the two triangles at an edge get the very same point.
            if (here > 0 && there < 0) end = between(from, to, here / (here - there), end);
            if (here < 0 && there > 0) end = between(to, from, there / (there - here), end);
        }
        float[] clipped = spare;
        spare = corners;
        corners = clipped;
        count = end / VERTEX_FLOATS;
    }

    private int between(int from, int to, double share, int at) {
        for (int i = 0; i < VERTEX_FLOATS; i++) {
            spare[at + i] = (float) (corners[from + i] + share * ((double) corners[to + i] - corners[from + i]));
        }
        return at + VERTEX_FLOATS;
    }

    int triangles() {
        return Math.max(count - 2, 0);
    }

    /** Writes its triangles as a fan, and returns where they end. */
    int writeFan(float[] dest, int start) {
        int at = start;
        for (int i = 1; i <= triangles(); i++, at += 3 * VERTEX_FLOATS) {
            System.arraycopy(corners, 0, dest, at, VERTEX_FLOATS);
            System.arraycopy(corners, i * VERTEX_FLOATS, dest, at + VERTEX_FLOATS, 2 * VERTEX_FLOATS);
        }
        return at;
    }
}
