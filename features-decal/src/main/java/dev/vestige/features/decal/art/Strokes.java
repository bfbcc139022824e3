package dev.vestige.features.decal.art;

import static dev.vestige.features.decal.art.Noise.clamp;
import static dev.vestige.features.decal.art.Noise.length;
import static dev.vestige.features.decal.art.Noise.mix;

import java.util.Arrays;
import java.util.Random;

/** Drops and tapering lines that run together, kept as each texel's depth inside their outline. */
final class Strokes {
    private static final int SIDE = MarkAtlas.CELL_TEXELS;

    /** Nothing is drawn farther than this from the centre, so that the cell's border stays clear. */
    private static final float REACH = 0.95f;

    /** Depths are right to this far outside an outline. */
    private static final float MARGIN = 0.04f;

    private final float[] depths = new float[SIDE * SIDE];
    private final Random random;

    Strokes(int seed) {
        random = new Random(Noise.hash(0, 0, seed));
        Arrays.fill(depths, -1);
    }

    float between(float least, float most) {
        return mix(least, most, random.nextFloat());
    }

    /** A random value that is most often near the first. */
    float mostly(float usual, float rare) {
        float share = random.nextFloat();
        return mix(usual, rare, share * share * share);
    }

    float angle() {
        return between(0, 2 * (float) Math.PI);
    }

    /** A line along a ray from the centre. It is left out if it would reach the border. */
    void radial(float angle, float from, float fromRadius, float to, float toRadius, float fillet) {
        if (Math.max(from + fromRadius, to + toRadius) < REACH) {
            float x = (float) StrictMath.cos(angle);
            float y = (float) StrictMath.sin(angle);
            line(x * from, y * from, fromRadius, x * to, y * to, toRadius, fillet);
        }
    }

    /** A line with round ends, joined to what is near it by a fillet of this width. */
    void line(float x0, float y0, float radius0, float x1, float y1, float radius1, float fillet) {
        float pad = Math.max(radius0, radius1) + fillet + MARGIN;
        float dx = x1 - x0;
        float dy = y1 - y0;
        float perSquare = 1 / (dx * dx + dy * dy + 1e-9f);
        int left = index(Math.min(x0, x1) - pad);
        int right = index(Math.max(x0, x1) + pad);
        int bottom = index(Math.max(y0, y1) + pad);
        for (int row = index(Math.min(y0, y1) - pad); row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                float x = centre(column) - x0;
                float y = centre(row) - y0;
                float along = clamp((x * dx + y * dy) * perSquare);
                float depth = mix(radius0, radius1, along) - length(x - along * dx, y - along * dy);
                float old = depths[row * SIDE + column];
                float near = clamp(1 - Math.abs(old - depth) / (fillet + 1e-6f));
                depths[row * SIDE + column] = (old > depth ? old : depth) + 0.25f * fillet * near * near;
            }
        }
    }

    /** Drops between two distances from the centre, smaller and longer the farther they flew. */
    void spray(int count, float nearest, float farthest, float largest) {
        for (int i = 0; i < count; i++) {
            float flown = between(0, 1) * between(0.4f, 1);
            float at = mix(nearest, farthest, flown);
            float radius = mostly(0.004f, largest * (1 - 0.6f * flown));
            radial(angle(), at, radius, at + radius * flown * between(0, 5), 0.6f * radius, 0.01f);
        }
    }

    /** The depth at the centre of a texel; negative outside. */
    float depthAt(float x, float y) {
        return depths[index(y) * SIDE + index(x)];
    }

    static float centre(int index) {
        return ((float) index + 0.5f) * Texel.SIZE - 1;
    }

    private static int index(float place) {
        return Math.max(0, Math.min(SIDE - 1, (int) ((place + 1) / Texel.SIZE)));
    }
}
