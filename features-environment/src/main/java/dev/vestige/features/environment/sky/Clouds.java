package dev.vestige.features.environment.sky;

import java.nio.ByteBuffer;
import java.util.Random;

/** The clouds' pattern, which tiles: their thickness in red, and its slopes in green and blue. */
final class Clouds {
    static final int SIDE = 256;

    /** The standard deviation of the thickness, whose mean is a half. Clipping the extremes leaves finer steps for edges. */
    private static final float SPREAD = 0.25f;

    private static final int SLOPE_REACH = 3;
    private static final float SLOPE_SCALE = 0.78f;
    private static final ByteBuffer PATTERN = paint();

    private Clouds() {}

    static ByteBuffer pattern() {
        return PATTERN.duplicate();
    }

    /** The thickness at which cloud begins, if it is to cover a share of the sky. */
    static float threshold(float cover) {
        float odds = (cover + 0.001f) / (1.001f - cover);
        return 0.5f - 0.52f * SPREAD * (float) Math.log(odds);
    }

    private static ByteBuffer paint() {
        float[] thickness = new float[SIDE * SIDE];
        Random random = new Random(11);
        addBillows(thickness, 4, 1, random);
        addBillows(thickness, 7, 0.85f, random);
        addBillows(thickness, 15, 0.42f, random);
        addBillows(thickness, 31, 0.17f, random);
        double sum = 0;
        double squares = 0;
        for (float value : thickness) {
            sum += value;
            squares += value * value;
        }
        float mean = (float) (sum / thickness.length);
        float scale = SPREAD / (float) Math.sqrt(squares / thickness.length - mean * mean);
        ByteBuffer texels = ByteBuffer.allocateDirect(4 * thickness.length);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                float across = thickness[at(x + SLOPE_REACH, y)] - thickness[at(x - SLOPE_REACH, y)];
                float down = thickness[at(x, y + SLOPE_REACH)] - thickness[at(x, y - SLOPE_REACH)];
                texels.put(stored(scale * (thickness[at(x, y)] - mean)))
                        .put(stored(SLOPE_SCALE * scale * across))
                        .put(stored(SLOPE_SCALE * scale * down))
                        .put((byte) 0);
            }
        }
        return texels.flip();
    }

    /** Adds the upper surface of round heaps, one somewhere in each cell of a grid. */
    private static void addBillows(float[] thickness, int cells, float weight, Random random) {
        float[] heaps = new float[thickness.length];
        float cell = (float) SIDE / cells;
        for (int i = 0; i < cells * cells; i++) {
            int row = i / cells;
            float middleX = (i % cells + random.nextFloat()) * cell;
            float middleY = (row + random.nextFloat()) * cell;
            float height = 0.6f + 0.4f * random.nextFloat();
            for (int y = (int) (middleY - cell); y <= middleY + cell; y++) {
                for (int x = (int) (middleX - cell); x <= middleX + cell; x++) {
                    float away = ((x - middleX) * (x - middleX) + (y - middleY) * (y - middleY)) / (cell * cell);
                    float heap = height * Math.max(1 - away, 0) * Math.max(1 - away, 0);
                    // The highest heap all but wins, with a soft crease where two meet.
                    heaps[at(x, y)] += heap * heap * heap * heap;
                }
            }
        }
        for (int i = 0; i < heaps.length; i++) thickness[i] += weight * (float) Math.sqrt(Math.sqrt(heaps[i]));
    }

    private static int at(int x, int y) {
        return (y & (SIDE - 1)) * SIDE + (x & (SIDE - 1));
    }

    private static byte stored(float signed) {
        return (byte) Math.max(0, Math.min(Math.round(255 * (0.5f + signed)), 255));
    }
}
