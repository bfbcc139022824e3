package dev.vestige.features.decal.art;

import static dev.vestige.features.decal.art.Noise.around;
import static dev.vestige.features.decal.art.Noise.length;
import static dev.vestige.features.decal.art.Noise.mix;
import static dev.vestige.features.decal.art.Noise.plates;
import static dev.vestige.features.decal.art.Noise.rough;
import static dev.vestige.features.decal.art.Noise.step;

/** Paints what shots and blasts do to walls and floors. */
final class Impacts {
    private static final int CHIPS = 9;

    private Impacts() {}

    /** A hole at the bottom of a crater with straight, flaked sides, from which cracks run. */
    static Texel.Painter bulletHole(int seed) {
        Strokes cracks = new Strokes(seed);
        float[] chips = new float[2 * CHIPS];
        for (int i = 0; i < CHIPS; i++) {
            double angle = (i + cracks.between(-0.4f, 0.4f)) * 2 * Math.PI / CHIPS;
            float reach = cracks.between(0.33f, 0.56f);
            chips[2 * i] = (float) StrictMath.cos(angle) / reach;
            chips[2 * i + 1] = (float) StrictMath.sin(angle) / reach;
            if (i % 3 != 2) {
                crack(cracks, (float) angle + 0.3f, cracks.between(0.55f, 0.92f));
            }
        }
        cracks.spray(36, 0.5f, 0.9f, 0.02f);
        return (x, y, texel) -> {
            float radius = length(x, y);
            float grain = rough(20 * x, 20 * y, seed);
            float outward = 0;
            for (int i = 0; i < CHIPS; i++) {
                outward = Math.max(outward, x * chips[2 * i] + y * chips[2 * i + 1]);
            }
            outward += 0.3f * rough(6 * x, 6 * y, seed + 3) * step(0.1f, 0.4f, radius);
            float dust = step(0.85f, 0.25f, radius + 0.25f * around(x, y, 4, seed + 6));
            texel.coat(dust * (0.42f + 0.3f * grain), 0.2f, 0);
            texel.coat(0.8f * Texel.inside(cracks.depthAt(x, y)), 0.13f, 0);
            texel.height = 0.95f;
            if (outward < 1.1f) {
                float flakes = plates(7 * x, 7 * y, seed + 9);
                float crater = step(1.03f, 0.98f, outward);
                float shade = mix(0.18f, 0.52f, step(0.25f, 0.9f, outward)) + 0.13f * grain + 0.1f * flakes;
                texel.coat(crater, shade - 0.12f * step(0.86f, 1, outward), 0);
                texel.height -= crater * (0.1f + 0.75f * (1 - outward) - 0.12f * flakes - 0.04f * grain);
                float hole = step(0.19f, 0.13f, radius + 0.04f * grain);
                texel.coat(hole, 0.04f, 0);
                texel.height *= 1 - hole;
            }
        };
    }

    private static void crack(Strokes cracks, float angle, float end) {
        float x = 0;
        float y = 0;
        for (float at = 0.3f; at < end; at += cracks.between(0.04f, 0.11f)) {
            angle += cracks.between(-0.09f, 0.09f);
            float nextX = at * (float) StrictMath.cos(angle);
            float nextY = at * (float) StrictMath.sin(angle);
            float width = 0.016f * (1 - at / end);
            cracks.line(x, y, width + 0.002f, nextX, nextY, width, 0);
            x = nextX;
            y = nextY;
        }
    }

    /** A groove with a dark floor and chipped sides, which bites at the left and trails off to the right. */
    static Texel.Painter gouge(int seed) {
        return (x, y, texel) -> {
            float grain = rough(9 * x, 14 * y, seed);
            float bite = step(-0.98f, -0.55f, x) * step(1, -0.2f, x);
            float aside = Math.abs(y + 0.12f - 0.4f * x * x);
            float depth = bite * (0.36f + 0.3f * rough(11 * x, 2 * y, seed + 3)) - aside;
            texel.coat(0.4f * bite * step(0.75f, 0.1f, aside) * (1 + grain), 0.2f, 0);
            texel.coat(step(0, 0.04f, depth), 0.5f + 0.2f * grain, 0);
            texel.coat(step(0.17f * bite + 0.001f, 0.05f * bite, aside) * step(0, 0.1f, bite), 0.1f, 0);
            texel.height = 0.9f - 2 * Math.max(depth, 0);
        };
    }

    /** Soot that thins out in rays, with ash at its heart and cinders around. */
    static Texel.Painter scorch(int seed) {
        Strokes cinders = new Strokes(seed);
        cinders.spray(200, 0.25f, 0.92f, 0.012f);
        return (x, y, texel) -> {
            float radius = length(x, y);
            float smoke = rough(4.5f * x, 4.5f * y, seed);
            float grain = rough(28 * x, 28 * y, seed + 3);
            float rays = around(x + 0.03f * smoke, y, 5, seed + 6);
            float spent = radius * (1 + 0.55f * rays) + 0.14f * smoke + 0.07f * grain;
            float soot = step(0.9f, 0.12f, spent) * step(0.98f, 0.75f, radius);
            // Light is linear, so a thin coat hardly shows: the curve keeps the rays dark to their ends.
            texel.coat(0.98f * soot * (2 - soot), mix(0.5f, 0.24f, soot), 0);
            texel.coat(0.5f * step(0.34f, 0.05f, spent) * step(-0.1f, 0.5f, grain + smoke), 0.56f, 0);
            texel.coat(0.7f * Texel.inside(cinders.depthAt(x, y)), 0.25f, 0);
        };
    }
}
