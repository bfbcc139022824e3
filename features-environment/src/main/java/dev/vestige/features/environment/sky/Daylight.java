package dev.vestige.features.environment.sky;

import static dev.vestige.features.environment.sky.ClearSky.SIDE;
import static dev.vestige.features.environment.sky.Tables.ease;
import static dev.vestige.features.environment.sky.Tables.luminance;
import static dev.vestige.features.environment.sky.Tables.mix;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** All the colours that follow from the sun's height and the clouds. They are linear, and not yet exposed. */
final class Daylight {
    /** The sine of the sun's elevation at which the moon takes over the shadows. Neither gives light then. */
    static final float HANDOVER = -0.035f;

    private static final float SUN = 1.5f;
    private static final float NIGHT_ADAPTATION = 2.2f;
    private static final Vector3fc MOONLIGHT = new Vector3f(0.08f, 0.112f, 0.25f);
    private static final Vector3fc NIGHT_ZENITH = new Vector3f(0.004f, 0.008f, 0.026f);
    private static final Vector3fc NIGHT_HORIZON = new Vector3f(0.017f, 0.032f, 0.07f);
    private static final Vector3fc NIGHT_FILL = new Vector3f(0.026f, 0.033f, 0.07f);
    private static final Vector3fc OVERCAST = new Vector3f(0.84f, 1, 1.24f);
    private static final Vector3fc LIGHTNING = new Vector3f(0.7f, 0.78f, 1);
    private static final Vector3fc GROUND = new Vector3f(0.16f, 0.16f, 0.11f);

    final ClearSky clear = new ClearSky();

    /** The sky behind the clouds, laid out as {@link ClearSky} has it. */
    final float[] table = new float[ClearSky.FLOATS];

    /** The sun's or the moon's light on the ground. */
    final Vector3f direct = new Vector3f();

    /** A matt surface shows {@code ambient}, and these two by how far it faces up and towards the sun's bearing. */
    final Vector3f ambient = new Vector3f();

    final Vector3f ambientUp = new Vector3f();
    final Vector3f ambientSunward = new Vector3f();
    final Vector3f horizonSunward = new Vector3f();
    final Vector3f horizonAside = new Vector3f();
    final Vector3f cloudShade = new Vector3f();

    /** What the sun or the moon adds to a cloud's shade. */
    final Vector3f cloudLight = new Vector3f();

    /** The colour of the sun's disc or the moon's, whichever is up. */
    final Vector3f disc = new Vector3f();

    float day;
    float stars;
    float adaptation;

    /** Counts the changes. */
    int version;

    private final Vector3f color = new Vector3f();
    private final Vector3f other = new Vector3f();
    private final Vector3f mean = new Vector3f();

    void compute(float sunRise, float cover, float darkness, float flash) {
        version++;
        day = ease(-0.16f, 0.1f, sunRise);
        float overcast = ease(0.5f, 1, cover);
        float gloom = 1 - 0.66f * darkness * ease(0, 0.8f, cover);
        adaptation = mix(NIGHT_ADAPTATION, 1, ease(-0.22f, 0.2f, sunRise));
        stars = ease(-0.07f, -0.22f, sunRise) * (1 - overcast);
        paintSky(sunRise, overcast, gloom, flash / adaptation);
        shine(sunRise, overcast, gloom);
        gather(sunRise, overcast, gloom);
    }

    private void paintSky(float sunRise, float overcast, float gloom, float flash) {
        clear.blend(sunRise, table);
        float twilight = ease(ClearSky.NIGHTFALL, 0.12f, sunRise);
        float brightness = 0.3f * twilight * twilight + 0.14f * ease(0, 0.5f, sunRise);
        float grey = 1.05f * brightness + 0.022f;
        for (int row = 0; row < SIDE; row++) {
            float low = 1 - ClearSky.riseAt(row);
            for (int at = 3 * SIDE * row; at < 3 * SIDE * (row + 1); at += 3) {
                NIGHT_ZENITH.lerp(NIGHT_HORIZON, low * low * low * low, color).mul(1 - day);
                color.add(other.set(table[at], table[at + 1], table[at + 2]).mul(brightness));
                OVERCAST.lerp(other.set(0.62f, 1, 1.9f), 1 - day, other).mul(grey);
                color.lerp(other, 0.9f * overcast).mul(gloom).fma(0.6f * flash, LIGHTNING);
                for (int c = 0; c < 3; c++) table[at + c] = color.get(c);
            }
        }
        Tables.sample(table, SIDE, 0.1f, 0.08f, horizonSunward);
        // From nearer the sun than a right angle, so that its warmth reaches all around.
        Tables.sample(table, SIDE, 0.52f, 0.05f, horizonAside);
    }

    private void shine(float sunRise, float overcast, float gloom) {
        if (sunRise > HANDOVER) {
            // The eye makes up for most of what a low sun loses, and for some of its redness.
            Atmosphere.sunlight(0.3, 0.035 + 0.965 * Math.pow(Math.max(sunRise, 0), 1.25), disc);
            disc.mul((float) Math.pow(disc.x, -0.8));
            disc.mul(SUN * ease(HANDOVER, 0.05f, sunRise), direct);
            disc.mul(ease(HANDOVER, 0, sunRise));
        } else {
            MOONLIGHT.mul(ease(HANDOVER, -0.2f, sunRise), direct);
            disc.set(0.42f, 0.46f, 0.52f).mul(ease(HANDOVER, -0.1f, sunRise));
        }
        direct.mul((1 - 0.96f * overcast) * gloom);
        disc.mul((1 - overcast) * (1 - overcast));
        // Clouds are high, so the sun reddens them for a while after it has left the ground.
        Atmosphere.sunlight(2, 0.022 + Math.max(sunRise * (0.4 + 0.6 * Math.abs(sunRise)), -0.018), cloudLight);
        cloudLight.mul((float) Math.pow(cloudLight.x, -0.9) * 0.9f * ease(-0.17f, 0.06f, sunRise));
        cloudLight.fma(0.38f * ease(-0.08f, -0.22f, sunRise), MOONLIGHT);
        cloudLight.lerp(color.set(luminance(cloudLight)), 0.8f * overcast).mul((1 - 0.78f * overcast) * gloom);
    }

    private void gather(float sunRise, float overcast, float gloom) {
        mean.zero();
        ambientSunward.zero();
        int count = 8;
        for (int i = 0; i < count * count; i++) {
            int ring = i / count;
            float rise = (ring + 0.5f) / count;
            double bearing = Math.PI * (i % count + 0.5) / count;
            Tables.sample(table, SIDE, (float) Math.sin(bearing / 2), (float) Math.sqrt(rise), color);
            mean.fma(1f / (count * count), color);
            ambientSunward.fma((float) (Math.cos(bearing) * Math.sqrt(1 - rise * rise)) / (count * count), color);
        }
        color.set(luminance(mean));
        Tables.sample(table, SIDE, 1, 0.7f, cloudShade)
                .lerp(color, 0.3f)
                .lerp(mean, 0.45f)
                .mul(mix(1.05f, 0.72f, overcast));
        // Shade that is as blue and dark as the sky alone would make it hides the colours of things.
        Vector3f fromAbove = mean.lerp(color, 0.35f).mul(mix(mix(1.9f, 1.2f, ease(0, 0.4f, sunRise)), 1.7f, overcast));
        fromAbove.fma((1 - ease(0, 0.4f, sunRise)) * mix(gloom, 1, 0.6f), NIGHT_FILL);
        Vector3f fromBelow =
                other.set(fromAbove).fma(Math.abs(sunRise), direct).mul(GROUND).fma(0.2f, fromAbove);
        fromAbove.add(fromBelow, ambient).mul(0.5f);
        fromAbove.sub(fromBelow, ambientUp).mul(0.5f);
    }
}
