package dev.vestige.features.environment.sky;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Arithmetic on colours, and on tables that hold rows of them. */
final class Tables {
    private Tables() {}

    /** Blends the four colours around a place, from 0 to 1 across and down. Beyond that the edges go on. */
    static Vector3f sample(float[] table, int columns, float across, float down, Vector3f dest) {
        int rows = table.length / (3 * columns);
        float x = Math.max(0, Math.min(across, 1)) * (columns - 1);
        float y = Math.max(0, Math.min(down, 1)) * (rows - 1);
        int column = Math.min((int) x, columns - 2);
        int row = Math.min((int) y, rows - 2);
        for (int c = 0; c < 3; c++) {
            int at = 3 * (row * columns + column) + c;
            float near = mix(table[at], table[at + 3], x - column);
            float far = mix(table[at + 3 * columns], table[at + 3 * columns + 3], x - column);
            dest.setComponent(c, mix(near, far, y - row));
        }
        return dest;
    }

    static float mix(float from, float to, float share) {
        return from + (to - from) * share;
    }

    /** Goes smoothly from 0 to 1 as a value goes from one number to another, up or down. */
    static float ease(float from, float to, float value) {
        float share = Math.max(0, Math.min((value - from) / (to - from), 1));
        return share * share * (3 - 2 * share);
    }

    static float luminance(Vector3fc color) {
        return color.dot(0.2126f, 0.7152f, 0.0722f);
    }
}
