package dev.vestige.benchmarks.compare;

import dev.vestige.scene.material.Image;

/** The rule by which SCENES.md compares two pictures: by the means of their blocks. */
final class Blocks {
    static final double MOST_DIFFERING = 0.05;

    private static final int SIDE = 8;
    private static final int MOST_LEVELS = 24;

    private Blocks() {}

    /** The share of blocks in which the mean of red, green or blue is too far off. */
    static double differingShare(Image theirs, Image ours) {
        int blocks = 0;
        int differing = 0;
        for (int y = 0; y < theirs.height(); y += SIDE) {
            for (int x = 0; x < theirs.width(); x += SIDE) {
                blocks++;
                if (differs(theirs, ours, x, y)) differing++;
            }
        }
        return (double) differing / blocks;
    }

    private static boolean differs(Image theirs, Image ours, int left, int top) {
        for (int shift = 8; shift < Integer.SIZE; shift += 8) {
            int sum = 0;
            for (int i = 0; i < SIDE * SIDE; i++) {
                int x = left + i % SIDE;
                int y = top + i / SIDE;
                sum += (theirs.pixel(x, y) >> shift & 0xFF) - (ours.pixel(x, y) >> shift & 0xFF);
            }
            if (Math.abs(sum) > MOST_LEVELS * SIDE * SIDE) return true;
        }
        return false;
    }
}
