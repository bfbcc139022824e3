package dev.vestige.features.environment.sky;

import java.util.Arrays;
import org.joml.Vector3f;

/**
 * The sunlit air's light in every direction, as one table for each of some heights of the sun. A row is worked out once,
 * when it is first needed or shortly before. The sky between two heights is a blend, so it depends on nothing but the sun.
 */
final class ClearSky {
    /** Rows go up by the root of the elevation's sine, and columns away from the sun by the sine of half the bearing. */
    static final int SIDE = 24;

    static final int FLOATS = 3 * SIDE * SIDE;

    /** The sine of the sun's elevation at which the last of twilight has gone. */
    static final float NIGHTFALL = -0.3f;

    private static final int BELOW = 16;
    private static final int ABOVE = 28;
    private static final int ROWS_AHEAD = 4;
    private static final int TABLES_AHEAD = 8;

    /** Twilight's colours last longer than the Earth's, since a game's day is short. */
    private static final double TWILIGHT_PACE = 0.34;

    private static final double CONTRAST = 0.85;
    private static final double VIVIDNESS = 1.15;

    private final Atmosphere atmosphere = new Atmosphere();
    private final float[][] tables = new float[BELOW + ABOVE + 1][FLOATS];
    private final int[] rowsDone = new int[tables.length];
    private final Vector3f color = new Vector3f();

    /** The sine of the elevation at which the air is lit, for that of the sun. */
    static double lightingRise(double sunRise) {
        return sunRise < 0 ? TWILIGHT_PACE * sunRise : sunRise;
    }

    private static float placeOf(float sunRise) {
        float place = sunRise < 0 ? -BELOW * Math.min(sunRise / NIGHTFALL, 1) : ABOVE * (float) Math.sqrt(sunRise);
        return BELOW + Math.min(place, ABOVE - 1e-3f);
    }

    private static double riseOf(int table) {
        double place = table - BELOW;
        return place < 0 ? -place / BELOW * NIGHTFALL : place * place / (ABOVE * ABOVE);
    }

    /** Stores the table for a sine of the sun's elevation. Its mean luminance is 1. */
    void blend(float sunRise, float[] dest) {
        float place = placeOf(sunRise);
        int lower = (int) place;
        work(lower, SIDE);
        work(lower + 1, SIDE);
        for (int i = 0; i < FLOATS; i++) dest[i] = Tables.mix(tables[lower][i], tables[lower + 1][i], place - lower);
    }

    /** Works out a few rows of the tables that a rising or sinking sun needs next. */
    void workAhead(float sunRise, boolean rising) {
        int lower = (int) placeOf(sunRise);
        int left = ROWS_AHEAD;
        for (int i = 0; i < TABLES_AHEAD; i++) left = work(rising ? lower + 2 + i : lower - 1 - i, left);
    }

    int rowsDone() {
        return Arrays.stream(rowsDone).sum();
    }

    /** Returns how many of the rows allowed were not needed. */
    private int work(int table, int allowed) {
        int left = allowed;
        for (; left > 0 && table >= 0 && table < tables.length && rowsDone[table] < SIDE; left--) {
            int row = rowsDone[table]++;
            // The last degrees above the horizon are a murky band, which is left out.
            atmosphere.lookUp(Tables.mix(0.02f, 1, riseAt(row)));
            for (int column = 0; column < SIDE; column++) {
                atmosphere.scattered(
                        lightingRise(riseOf(table)), bearingAt(column), tables[table], 3 * (row * SIDE + column));
            }
            if (row == SIDE - 1) develop(tables[table]);
        }
        return left;
    }

    /** The sine of a row's elevation. */
    static float riseAt(int row) {
        return (float) (row * row) / ((SIDE - 1) * (SIDE - 1));
    }

    /** The cosine of a column's bearing from the sun. */
    static float bearingAt(int column) {
        return 1 - 2 * riseAt(column);
    }

    /** Does what the eye does: adapts to the whole, and sees less contrast and more colour in it than there is. */
    private void develop(float[] table) {
        float sum = 0;
        for (int at = 0; at < FLOATS; at += 3) {
            for (int c = 0; c < 3; c++) color.setComponent(c, (float) Math.pow(table[at + c], VIVIDNESS));
            float luminance = Math.max(Tables.luminance(color), 1e-30f);
            float seen = (float) Math.pow(luminance, CONTRAST / VIVIDNESS);
            for (int c = 0; c < 3; c++) table[at + c] = color.get(c) * seen / luminance;
            sum += seen;
        }
        for (int i = 0; i < FLOATS; i++) table[i] *= SIDE * SIDE / sum;
    }
}
