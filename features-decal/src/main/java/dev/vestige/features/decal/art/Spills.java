package dev.vestige.features.decal.art;

import static dev.vestige.features.decal.art.Noise.length;
import static dev.vestige.features.decal.art.Noise.rough;
import static dev.vestige.features.decal.art.Noise.smooth;
import static dev.vestige.features.decal.art.Noise.step;

/** Paints what is spilt or trodden on the ground. */
final class Spills {
    private static final float BOOT_ASPECT = 0.41f;

    private Spills() {}

    /** A ragged blot with fingers that break into drops, most of them thrown to one side. */
    static Texel.Painter splatter(int seed) {
        Strokes blot = new Strokes(seed);
        float thrown = blot.angle();
        blot.radial(thrown, -0.1f, blot.between(0.19f, 0.25f), 0.08f, 0.17f, 0);
        for (int i = 0; i < 9; i++) {
            float at = blot.between(0.2f, 0.4f);
            blot.radial(blot.angle(), 0.7f * at, blot.between(0.02f, 0.07f), at, blot.between(0.02f, 0.05f), 0.05f);
        }
        for (int i = 0; i < 26; i++) {
            boolean far = i < 11;
            float angle = far ? thrown + blot.between(-0.75f, 0.75f) : blot.angle();
            float end = far ? blot.between(0.42f, 0.78f) : blot.mostly(0.36f, 0.62f);
            float bead = blot.mostly(0.012f, 0.034f);
            blot.radial(angle, 0.16f, blot.between(0.016f, 0.04f), end, 0.002f, 0.025f);
            for (int drop = 0; drop < (far ? 3 : 1); drop++) {
                blot.radial(angle, end - 3 * bead, 0.3f * bead, end, bead, 0.008f);
                end += blot.between(0.06f, 0.16f);
                angle += blot.between(-0.04f, 0.04f);
                bead *= 0.72f;
            }
        }
        blot.spray(90, 0.32f, 0.92f, 0.055f);
        blot.spray(260, 0.2f, 0.92f, 0.008f);
        return (x, y, texel) -> {
            float depth = blot.depthAt(x, y);
            if (depth > -0.03f) {
                float ragged = rough(13 * x, 13 * y, seed);
                depth += ragged * 0.022f * step(0.55f, 0.15f, length(x, y));
                texel.pour(depth, 0.035f, 0.09f);
            }
        };
    }

    /** Lobes that have run together. It has no loose drops, which would slide as it spreads. */
    static Texel.Painter pool(int seed) {
        Strokes lobes = new Strokes(seed);
        lobes.radial(lobes.angle(), -0.2f, 0.5f, 0.22f, 0.42f, 0);
        float angle = lobes.angle();
        for (int i = 0; i < 6; i++) {
            float radius = lobes.between(0.14f, 0.34f);
            angle += lobes.between(0.45f, 1.5f);
            lobes.radial(angle, 0.3f, 0.8f * radius, lobes.between(0.66f, 0.88f) - radius, radius, 0.13f);
        }
        return (x, y, texel) -> {
            float depth = lobes.depthAt(x, y);
            if (depth > -0.06f) {
                depth += 0.035f * smooth(6 * x, 6 * y, seed) + 0.008f * smooth(19 * x, 19 * y, seed + 1);
                texel.coat(0.4f * step(-0.016f, 0, depth), 0.42f, 0.55f);
                texel.pour(depth, 0.035f, 0.1f);
                float clotted = step(0.04f, 0.4f, depth) * (0.6f + 0.5f * rough(4 * x, 4 * y, seed + 2));
                texel.coat(clotted, 0.24f, 1);
            }
        };
    }

    /** A sole with lugs and a separate heel, pressed unevenly. The side is 1 for right and -1 for left. */
    static Texel.Painter boot(int seed, int side) {
        return (across, y, texel) -> {
            float x = across * (float) side * BOOT_ASPECT;
            float grain = rough(26 * x, 26 * y, seed);
            // The toe leans towards the other foot, and the arch is hollow on that side.
            float middle = 0.05f * step(-0.5f, 0.05f, y) - 0.05f * step(-0.4f, -1, y) - 0.04f * step(0.2f, 0.6f, y);
            float aside = Math.abs(x - middle);
            float sole = 0.325f - 0.1f * step(-0.35f, 0.25f, y) - length(aside, 0.72f * Math.min(y + 0.46f, 0));
            float heel = 0.255f - length(aside, Math.max(y - 0.66f, 0));
            float outline = Math.max(Math.min(sole, 0.2f - y), Math.min(heel, y - 0.38f));
            float bars = Math.abs(((y + 2 - 0.5f * aside) / 0.165f) % 1 - 0.5f) * 0.165f - 0.022f;
            float groove = Math.abs(outline - 0.125f) - 0.016f;
            float lug = Math.min(outline, Math.min(bars, groove)) + 0.014f * grain;
            float pressure = step(-0.55f, 0.05f, rough(3.5f * x, 3.5f * y, seed + 5) + 0.35f * grain);
            texel.coat(step(-0.03f, 0.03f, outline + 0.04f * grain) * (0.25f + 0.4f * pressure), 0.5f, 0.5f);
            texel.coat(step(-0.006f, 0.008f, lug) * (0.6f + 0.4f * pressure), 0.43f + 0.1f * grain, 1);
            texel.height = 0.13f * step(-0.01f, 0.025f, lug) * pressure;
        };
    }
}
