package dev.vestige.features.environment.weather;

import dev.vestige.scene.material.Image;
import java.util.Random;

/** A tiling picture of cloud: rounded billows in red, and ragged noise in green. */
final class Billows {
    private static final int SIDE = 256;
    private static final int OCTAVES = 5;
    private static final int COARSEST_CELLS = 4;

    static final Image IMAGE = paint();

    private Billows() {}

    private static Image paint() {
        float[] red = new float[SIDE * SIDE];
        float[] green = new float[SIDE * SIDE];
        Random random = new Random(11);
        for (int octave = 0; octave < OCTAVES; octave++) {
            float weight = (float) Math.pow(0.5, octave);
            addNoise(red, COARSEST_CELLS << octave, weight, octave > 0, random);
            addNoise(green, COARSEST_CELLS << octave, weight, false, random);
        }
        int[] pixels = new int[SIDE * SIDE];
        for (int i = 0; i < pixels.length; i++) pixels[i] = level(red[i]) << 24 | level(green[i]) << 16 | 0xFF;
        return Image.of(SIDE, SIDE, pixels);
    }

    /** Adds gradient noise about 0. Folded, it has creases between round swellings. */
    private static void addNoise(float[] sum, int cells, float weight, boolean folded, Random random) {
        float[] slopes = new float[2 * cells * cells];
        for (int i = 0; i < slopes.length; i++) slopes[i] = 2 * random.nextFloat() - 1;
        for (int i = 0; i < sum.length; i++) {
            float x = (i % SIDE + 0.5f) * cells / SIDE;
            int row = i / SIDE;
            float y = (row + 0.5f) * cells / SIDE;
            float noise = 0;
            for (int corner = 0; corner < 4; corner++) {
                int cellX = (int) x + corner % 2;
                int cellY = (int) y + corner / 2;
                int at = 2 * (cellY % cells * cells + cellX % cells);
                noise += ease(x - cellX) * ease(y - cellY) * (slopes[at] * (x - cellX) + slopes[at + 1] * (y - cellY));
            }
            sum[i] += weight * (folded ? 2 * Math.abs(noise) - 0.32f : noise);
        }
    }

    private static float ease(float offset) {
        float near = 1 - Math.abs(offset);
        return near * near * (3 - 2 * near);
    }

    private static int level(float noise) {
        return Math.round(255 * Math.min(Math.max(0.5f + 0.75f * noise, 0), 1));
    }
}
