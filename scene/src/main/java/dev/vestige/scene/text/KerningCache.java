package dev.vestige.scene.text;

import java.util.Arrays;

/** The kerning of the pairs of glyphs that were asked for last, since a typeface may search many tables for each. */
final class KerningCache {
    private static final int BITS = 12;
    private static final long SCRAMBLE = 0x9E3779B97F4A7C15L;

    private final Typeface typeface;
    private final float size;
    private final long[] pairs = new long[1 << BITS];
    private final float[] values = new float[1 << BITS];

    KerningCache(Typeface typeface, float size) {
        this.typeface = typeface;
        this.size = size;
        Arrays.fill(pairs, -1);
    }

    float between(int left, int right) {
        long pair = (long) left << Integer.SIZE | right;
        int slot = (int) ((pair * SCRAMBLE) >>> (Long.SIZE - BITS));
        if (pairs[slot] != pair) {
            values[slot] = typeface.kerning(left, right, size);
            pairs[slot] = pair;
        }
        return values[slot];
    }
}
