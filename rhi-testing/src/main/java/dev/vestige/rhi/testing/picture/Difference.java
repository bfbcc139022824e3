package dev.vestige.rhi.testing.picture;

import java.util.Arrays;

/** For each pixel of two pictures of one size, how far its worst channel is off. */
final class Difference {
    private static final int OPAQUE = 0xFF;
    private static final int RED = 0xFF0000FF;

    private final int width;
    private final int[] levels;

    Difference(Picture expected, Picture actual) {
        width = expected.width();
        levels = new int[width * expected.height()];
        Arrays.setAll(levels, i -> between(expected.rgba(i % width, i / width), actual.rgba(i % width, i / width)));
    }

    private static int between(int first, int second) {
        int worst = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            worst = Math.max(worst, Math.abs(((first >> shift) & 0xFF) - ((second >> shift) & 0xFF)));
        }
        return worst;
    }

    double shareBeyond(int allowed) {
        return (double) Arrays.stream(levels).filter(level -> level > allowed).count() / levels.length;
    }

    String describeWorst() {
        int worst = 0;
        for (int i = 0; i < levels.length; i++) {
            worst = levels[i] > levels[worst] ? i : worst;
        }
        return levels[worst] + " at (" + worst % width + ", " + worst / width + ")";
    }

    /** Black where equal, grey where within the allowance, and red beyond it. */
    Picture toPicture(int allowed) {
        int[] pixels = Arrays.stream(levels)
                .map(level -> level > allowed ? RED : (level * 127 / Math.max(1, allowed)) * 0x01010100 | OPAQUE)
                .toArray();
        return new Picture(width, levels.length / width, pixels);
    }
}
