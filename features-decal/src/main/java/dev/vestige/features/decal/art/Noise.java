package dev.vestige.features.decal.art;

/** Randomness that depends on its arguments alone, and the few curves that painters shape it with. */
final class Noise {
    private Noise() {}

    static int hash(int x, int y, int seed) {
        int h = x * 0x27D4EB2F + Integer.rotateLeft(y * 0x165667B1, 13) + Integer.rotateLeft(seed * 0x9E3779B1, 7);
        h = (h ^ h >>> 15) * 0x85EBCA6B;
        h = (h ^ h >>> 13) * 0xC2B2AE35;
        return h ^ h >>> 16;
    }

    /** Smooth noise from -1 to 1, with about one bump to a unit. */
    static float smooth(float x, float y, int seed) {
        // Turned, so that the lattice does not line up with the picture.
        float u = 0.8f * x + 0.6f * y + 512;
        float v = 0.8f * y - 0.6f * x + 512;
        int column = (int) u;
        int row = (int) v;
        float across = ease(u - (float) column);
        float top = mix((float) hash(column, row, seed), (float) hash(column + 1, row, seed), across);
        float bottom = mix((float) hash(column, row + 1, seed), (float) hash(column + 1, row + 1, seed), across);
        return 0x1p-31f * mix(top, bottom, ease(v - (float) row));
    }

    /** Three octaves of {@link #smooth}, mostly from -0.7 to 0.7. */
    static float rough(float x, float y, int seed) {
        return 0.55f * smooth(x, y, seed)
                + 0.3f * smooth(2.1f * y, 2.1f * x, seed + 1)
                + 0.17f * smooth(4.7f * x, -4.7f * y, seed + 2);
    }

    /** {@link #rough} noise that depends on the direction from the centre alone. */
    static float around(float x, float y, float frequency, int seed) {
        float scale = frequency / (length(x, y) + 1e-6f);
        return rough(x * scale, y * scale, seed);
    }

    /** About the distance to the nearest border between irregular plates, each a unit across. */
    static float plates(float x, float y, int seed) {
        int column = (int) (x + 512);
        int row = (int) (y + 512);
        float nearest = 9;
        float second = 9;
        for (int j = row - 1; j <= row + 1; j++) {
            for (int i = column - 1; i <= column + 1; i++) {
                int h = hash(i, j, seed);
                float distance = length(
                        (float) (i - 512) + (float) (h & 255) / 255 - x,
                        (float) (j - 512) + (float) (h >>> 24) / 255 - y);
                second = Math.min(second, Math.max(nearest, distance));
                nearest = Math.min(nearest, distance);
            }
        }
        return second - nearest;
    }

    /** 0 at one value, 1 at another, and a smooth step between. Either may be the larger. */
    static float step(float from, float to, float value) {
        return ease(clamp((value - from) / (to - from)));
    }

    static float clamp(float value) {
        return value < 0 ? 0 : value > 1 ? 1 : value;
    }

    static float mix(float from, float to, float share) {
        return from + (to - from) * share;
    }

    static float length(float x, float y) {
        return (float) Math.sqrt(x * x + y * y);
    }

    private static float ease(float share) {
        return share * share * (3 - 2 * share);
    }
}
