package dev.vestige.features.decal.art;

/** Randomness that depends on its arguments alone. */
final class Noise {
    private Noise() {}

    static int hash(int x, int y, int seed) {
        int h = x * 0x27D4EB2F + Integer.rotateLeft(y * 0x165667B1, 13) + Integer.rotateLeft(seed * 0x9E3779B1, 7);
        h = (h ^ h >>> 15) * 0x85EBCA6B;
        h = (h ^ h >>> 13) * 0xC2B2AE35;
        return h ^ h >>> 16;
    }
}
