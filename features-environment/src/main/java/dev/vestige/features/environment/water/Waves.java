package dev.vestige.features.environment.water;

import dev.vestige.scene.Scene;
import dev.vestige.scene.Wind;
import org.jspecify.annotations.Nullable;

/**
 * A body's waves at one moment: sines that get shorter and shorter, each along an axis that never turns.
 *
 * <p>Along each axis one train runs forwards and one backwards, and the wind shares the height out between them. Their sum is
 * again one sine. So the waves run with the wind, a change of wind makes no jump, and nothing is remembered.
 */
final class Waves {
    static final int COUNT = 16;

    /** The longest ones, which move the surface. The others only tilt its normal. */
    static final int SWELL = 4;

    private static final double GRAVITY = 9.81;

    /** Real ripples look hurried on a screen. */
    private static final double PACE = 0.55;

    private static final double SHORTENING = 0.79;
    private static final double GOLDEN = 0.6180339887;

    private final double[] perMetreX = new double[COUNT];
    private final double[] perMetreZ = new double[COUNT];
    private final double[] amplitudes = new double[COUNT];
    private final double[] phases = new double[COUNT];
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
        double number = 2 * Math.PI / newStyle.waveLengthMetres();
        double amplitude = 0.3 * newStyle.waveHeightMetres() * (0.5 + 0.5 * strength / Wind.BREEZE.strength());
        for (int i = 0; i < COUNT; i++) {
            double axis = Math.PI * (0.13 + i * GOLDEN);
            double x = Math.cos(axis);
            double z = Math.sin(axis);
            double downwind = (x * blowing.directionX() + z * blowing.directionZ()) * Math.min(4 * strength, 1);
            perMetreX[i] = x * number;
            perMetreZ[i] = z * number;
            set(i, amplitude, downwind, PACE * Math.sqrt(GRAVITY * number) * seconds + 2.4 * i * i);
            number /= SHORTENING;
            amplitude *= SHORTENING * 0.95;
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

    /** Metres above the level. */
    float heightAt(double x, double z) {
        double height = 0;
        for (int i = 0; i < SWELL; i++) height += amplitudes[i] * Math.sin(phaseAt(i, x, z));
        return (float) height;
    }

    /** Radians, within one turn of 0. */
    float phaseAt(int wave, double x, double z) {
        return (float) ((perMetreX[wave] * x + perMetreZ[wave] * z + phases[wave]) % (2 * Math.PI));
    }

    float amplitude(int wave) {
        return (float) amplitudes[wave];
    }
}
