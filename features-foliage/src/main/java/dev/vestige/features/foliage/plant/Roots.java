package dev.vestige.features.foliage.plant;

import java.util.Arrays;

/** Plants in 16 bytes each, as {@code plant.vert} reads them: a position, and a float whose bits hold yaw, size and shade. */
final class Roots {
    static final int FLOATS = 4;

    private static final int YAW_STEPS = 1 << 10;
    private static final int SIZE_SHIFT = 10;
    private static final int SIZE_STEPS = 1 << 12;
    private static final int STEPS_PER_OCTAVE = 256;
    private static final int SHADE_SHIFT = 22;
    private static final int LAST_SHADE = 127;

    /** Keeps the float normal, since a GPU may alter the bits of any other. */
    private static final int NORMAL = 1 << 29;

    float[] values = {};
    int count;

    void add(float x, float y, float z, float yaw, float size, float shade) {
        if (FLOATS * count == values.length) values = Arrays.copyOf(values, FLOATS * (count + count / 2 + 16));
        int turn = (int) Math.round(yaw / (2 * Math.PI) % 1 * YAW_STEPS) & (YAW_STEPS - 1);
        int octaves = (int) Math.round(Math.log(size) / Math.log(2) * STEPS_PER_OCTAVE) + SIZE_STEPS / 2;
        int at = FLOATS * count++;
        values[at] = x;
        values[at + 1] = y;
        values[at + 2] = z;
        values[at + 3] = Float.intBitsToFloat(
                NORMAL | turn | octaves << SIZE_SHIFT | Math.round(shade * LAST_SHADE) << SHADE_SHIFT);
    }

    float get(int plant, int axis) {
        return values[FLOATS * plant + axis];
    }

    /** The size of the largest of some plants. */
    float largest(int first, int end) {
        int most = 0;
        for (int i = first; i < end; i++) {
            most = Math.max(most, (Float.floatToRawIntBits(get(i, 3)) >> SIZE_SHIFT) & (SIZE_STEPS - 1));
        }
        return (float) Math.pow(2, (most - SIZE_STEPS / 2.0) / STEPS_PER_OCTAVE);
    }

    /** The greatest coordinate, for a sign of 1, or the least, for -1, of every so many plants in a range. */
    float extreme(int first, int end, int step, int axis, int sign) {
        float most = sign * get(first, axis);
        for (int i = first + step; i < end; i += step) most = Math.max(most, sign * get(i, axis));
        return sign * most;
    }

    void swap(int one, int other) {
        for (int i = 0; i < FLOATS; i++) {
            float value = values[FLOATS * one + i];
            values[FLOATS * one + i] = values[FLOATS * other + i];
            values[FLOATS * other + i] = value;
        }
    }

    void trim() {
        if (values.length > FLOATS * count) values = Arrays.copyOf(values, FLOATS * count);
    }
}
