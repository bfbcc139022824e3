package dev.vestige.features.environment.water;

import dev.vestige.scene.Scene;
import dev.vestige.scene.Wind;
import org.jspecify.annotations.Nullable;

/**
 * A body's waves at one moment: sines that get shorter and shorter, each along an axis that never turns. They come in groups of
 * four. The first is very long and unseen: it bends and gathers the others, so that no pattern repeats. The second is the
 * swell, which moves the surface. The rest are ripples, which only tilt its normal.
 *
 * <p>Along each axis one train runs forwards and one backwards, and the wind shares the height out between them. Their sum is
 * again one sine. So the waves run with the wind, a change of wind makes no jump, and nothing is remembered.
 */
final class Waves {
    static final int GROUP = 4;
    static final int COUNT = 4 * GROUP;

    /** The radians by which the first group shifts a wave, and the share by which it changes its height. */
    static final double BEND = 2.2;

    static final double GATHER = 0.55;

    private static final double GRAVITY = 9.81;

    /** Real ripples look hurried on a screen. */
    private static final double PACE = 0.5;

    private static final double SHORTENING = 0.73;
    private static final double GOLDEN = 0.6180339887;

    // Each wave's radians for one of the longest swell, along itself, X and Z.
    private static final double[] NUMBERS = new double[COUNT];
    static final double[] ALONG_X = new double[COUNT];
    static final double[] ALONG_Z = new double[COUNT];

    static {
        for (int i = 0; i < COUNT; i++) {
            NUMBERS[i] = Math.pow(SHORTENING, GROUP - i) * (i < GROUP ? 0.27 : 1);
            double axis = Math.PI * (0.13 + i * GOLDEN);
            ALONG_X[i] = NUMBERS[i] * Math.cos(axis);
            ALONG_Z[i] = NUMBERS[i] * Math.sin(axis);
        }
    }

    private final double[] amplitudes = new double[COUNT];
    private final double[] phases = new double[COUNT];
    private double radiansPerMetre;
    private double steepness;
    private @Nullable WaterStyle style;
    private @Nullable Wind wind;
    private double seconds;

    @SuppressWarnings("ReferenceEquality") // An equal copy only costs the work again.
    Waves update(WaterStyle newStyle, Scene scene) {
        Wind newWind = scene.component(Wind.class);
        if (newStyle == style && newWind == wind && scene.time() == seconds) return this;
        style = newStyle;
        wind = newWind;
        seconds = scene.time();
        Wind blowing = newWind == null ? Wind.BREEZE : newWind;
        double strength = newWind == null ? 0 : newWind.strength();
        radiansPerMetre = 2 * Math.PI / newStyle.waveLengthMetres();
        steepness =
                0.3 * newStyle.waveHeightMetres() * radiansPerMetre * (0.5 + 0.5 * strength / Wind.BREEZE.strength());
        for (int i = 0; i < COUNT; i++) {
            double number = NUMBERS[i] * radiansPerMetre;
            double turned = PACE * Math.sqrt(GRAVITY * number) * seconds;
            if (i < GROUP) {
                phases[i] = 0.15 * turned + i;
            } else {
                double downwind = (ALONG_X[i] * blowing.directionX() + ALONG_Z[i] * blowing.directionZ()) / NUMBERS[i];
                set(i, steepness / number, downwind * Math.min(4 * strength, 1), turned + 2.4 * i * i);
            }
        }
        return this;
    }

    private void set(int wave, double amplitude, double downwind, double turned) {
        // A wave across the wind, or with none, still runs one way more than the other: a standing one would blink.
        double forwards = Math.max(Math.min((wave % 2 == 0 ? 0.7 : -0.7) + 2.5 * downwind, 1), -1);
        double inPhase = Math.cos(turned);
        double ahead = -forwards * Math.sin(turned);
        amplitudes[wave] = amplitude * (0.8 + 0.3 * downwind * downwind) * Math.sqrt(inPhase * inPhase + ahead * ahead);
        phases[wave] = Math.atan2(ahead, inPhase);
    }

    /** Metres above the level, as {@code waterSwell} has it in {@code water.glsl}. */
    float heightAt(double x, double z) {
        double height = 0;
        for (int i = 0; i < GROUP; i++) {
            double bent = phaseAt(GROUP + i, x, z) + BEND * Math.sin(phaseAt(i, x, z));
            double gathered = 1 + GATHER * Math.sin(phaseAt((i + 1) % GROUP, x, z));
            height += amplitudes[GROUP + i] * gathered * Math.sin(bent);
        }
        return (float) height;
    }

    /** The most that the surface is above or below the level. */
    float reach() {
        double sum = 0;
        for (int i = GROUP; i < 2 * GROUP; i++) sum += amplitudes[i];
        return (float) (sum * (1 + GATHER));
    }

    /** Radians, within one turn of 0. */
    float phaseAt(int wave, double x, double z) {
        return (float) (((ALONG_X[wave] * x + ALONG_Z[wave] * z) * radiansPerMetre + phases[wave]) % (2 * Math.PI));
    }

    /** A wave's amplitude, in radians of the longest swell. */
    float amplitude(int wave) {
        return (float) (amplitudes[wave] * radiansPerMetre);
    }

    float radiansPerMetre() {
        return (float) radiansPerMetre;
    }

    /** The greatest slope of a typical wave. */
    float steepness() {
        return (float) steepness;
    }
}
