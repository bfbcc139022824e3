package dev.vestige.features.decal.art;

import static dev.vestige.features.decal.art.Noise.around;
import static dev.vestige.features.decal.art.Noise.length;
import static dev.vestige.features.decal.art.Noise.mix;
import static dev.vestige.features.decal.art.Noise.plates;
import static dev.vestige.features.decal.art.Noise.rough;
import static dev.vestige.features.decal.art.Noise.smooth;
import static dev.vestige.features.decal.art.Noise.step;

/** Paints wounds. Skin lies at a height of 0.6, so that they can sink into it. */
final class Injuries {
    private static final float SKIN = 0.6f;
    private static final float SLASH_ASPECT = 3;
    private static final float DROPS_ACROSS = 11;

    private Injuries() {}

    /** A dark hole with a torn, swollen lip, in blood that has welled out over a bruise. */
    static Texel.Painter bullet(int seed) {
        Strokes blood = new Strokes(seed);
        blood.radial(blood.angle(), 0, 0.34f, 0.12f, 0.3f, 0);
        for (int i = 0; i < 7; i++) {
            float angle = blood.angle();
            float end = blood.mostly(0.42f, 0.85f);
            float radius = blood.between(0.022f, 0.045f);
            blood.radial(angle, 0.25f, 2 * radius, end, 0.4f * radius, 0.07f);
            blood.radial(angle, end - 0.06f, 0.5f * radius, end, radius, 0.02f);
        }
        blood.spray(60, 0.45f, 0.9f, 0.035f);
        return (x, y, texel) -> {
            float radius = length(x, y);
            float mottle = rough(5 * x, 5 * y, seed);
            float grain = rough(17 * x, 17 * y, seed + 3);
            texel.height = SKIN;
            texel.coat(0.6f * step(0.85f, 0.3f, radius + 0.22f * mottle) * (0.85f + 0.5f * grain), 0.4f, 0.4f);
            float ragged = (0.09f * mottle + 0.03f * grain) * step(0.7f, 0.3f, radius);
            texel.pour(blood.depthAt(x, y) + ragged, 0.06f, 0.1f);
            if (radius < 0.5f) {
                float depth = 0.2f + 0.09f * around(x, y, 1.9f, seed + 6) * step(0, 0.2f, radius) - radius;
                open(texel, (depth + 0.02f * grain) / 0.13f, 0.9f, grain);
            }
        };
    }

    /** A gash that tapers to both ends, with blood along its lips and drops beside them. */
    static Texel.Painter slash(int seed) {
        return (x, tall, texel) -> {
            float y = tall / SLASH_ASPECT;
            float grain = rough(20 * x, 34 * y, seed);
            float mottle = rough(7 * x, 9 * y, seed + 3);
            float taper = Math.max(0, 1 - x * x / 0.85f);
            float aside = y + 0.03f - 0.06f * x * x * smooth(0, 0, seed + 6) - 0.012f * smooth(3 * x, 0, seed + 7);
            float gape = taper * (0.06f + 0.035f * rough(5 * x, aside < 0 ? 9 : 0, seed + 8));
            float depth = gape - Math.abs(aside) - 0.06f * step(0.88f, 1, Math.abs(x));
            texel.height = SKIN;
            texel.coat(
                    (0.75f + 0.4f * grain) * step(-0.02f - 0.17f * taper, 0, depth + 0.07f * mottle * taper),
                    0.42f,
                    0.4f);
            float welled = depth + 0.006f + taper * (0.025f + 0.1f * rough(11 * x, 9 * y, seed + 11));
            texel.pour(Math.max(welled, drops(x, y, taper, seed + 12)), 0.025f, 0.05f);
            open(texel, (depth + 0.014f * grain * taper) / 0.06f, 1.2f, grain);
        };
    }

    /** The depth inside round drops, one to a square of a grid, which shrink away from the cut. */
    private static float drops(float x, float y, float taper, int seed) {
        float u = DROPS_ACROSS * (x + 1);
        float v = DROPS_ACROSS * (y + 1) + 0.38f * (float) (int) u;
        int random = Noise.hash((int) u, (int) v, seed);
        float size = (float) (random >>> 24) / 255;
        float radius = 0.42f * size * size * taper * step(0.33f, 0.2f, Math.abs(y)) - 0.07f;
        float across = u % 1 - 0.35f - (float) (random & 255) / 850;
        float down = v % 1 - 0.35f - (float) (random >> 8 & 255) / 850;
        return (radius - length(across, down)) / DROPS_ACROSS;
    }

    /** Sinks an opening with a pale lip and a raw wall. Down is 0 at the lip and 1 at the foot of the wall. */
    private static void open(Texel texel, float down, float darkAt, float grain) {
        float lip = step(-0.9f, -0.1f, down);
        texel.height += lip * (0.2f + 0.14f * grain) - 0.85f * step(-0.1f, 1.2f, down);
        texel.coat(step(-0.42f, -0.15f, down) * (0.7f + grain), 0.55f + 0.1f * grain, 0.8f);
        float bottom = step(0, darkAt, down);
        texel.coat(step(-0.08f, 0.1f, down), mix(0.42f + 0.25f * grain, 0.12f, bottom), mix(1, 0.8f, bottom));
    }

    /** Black plates of char, split by raw cracks, in a ring of blistered and singed skin. */
    static Texel.Painter burn(int seed) {
        return (x, y, texel) -> {
            float grain = rough(19 * x, 19 * y, seed);
            float mottle = rough(3.2f * x, 3.2f * y, seed + 3);
            float radius = length(x, y);
            float heat = (0.8f - radius + 0.36f * mottle + 0.07f * grain) * step(0.98f, 0.8f, radius);
            texel.height = SKIN;
            if (heat <= 0) {
                return;
            }
            texel.coat(0.85f * step(0, 0.24f, heat), 0.27f + 0.1f * grain, 0);
            float raw = step(0.14f, 0.22f, heat);
            texel.coat(raw * (0.8f + grain), 0.46f + 0.16f * grain, 0.85f);
            float charred = step(0.24f, 0.32f, heat);
            float border = plates(6.5f * x + 0.45f * grain, 6.5f * y + mottle, seed + 6);
            float crust = charred * step(0.01f, 0.13f + 0.16f * mottle, border + 0.04f * heat);
            texel.coat(0.5f * charred, 0.3f, 0.7f);
            texel.coat(crust, 0.07f + 0.07f * grain, 0.1f);
            texel.height += raw * (0.07f * grain - 0.1f) + crust * (0.09f + 0.12f * border);
        };
    }
}
