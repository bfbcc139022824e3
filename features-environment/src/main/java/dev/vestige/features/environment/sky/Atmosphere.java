package dev.vestige.features.environment.sky;

import org.joml.Vector3f;

/**
 * The Earth's air: molecules that scatter blue, aerosols that scatter forwards, and ozone that absorbs green and red.
 * Lengths are kilometres, and the sun's light above the air is 1.
 */
final class Atmosphere {
    private static final double GROUND = 6360;
    private static final double TOP = 70;
    private static final double EYE = 0.3;
    private static final float[] MOLECULES = {5.8e-3f, 13.6e-3f, 33.1e-3f};
    private static final float[] OZONE = {1.75e-3f, 2.15e-3f, 0.12e-3f};
    private static final float AEROSOLS = 4e-3f;
    private static final double FORWARDS = 0.66;
    private static final int STEPS = 20;

    /** Light that has been scattered before, as a share of the sunlight high above. It keeps twilight blue. */
    private static final float[] SCATTERED_AGAIN = {0.007f, 0.017f, 0.036f};

    private static final int HEIGHTS = 24;
    private static final int SLOPES = 64;
    private static final float[] SUNLIGHT = sunlightTable();

    private final Vector3f direct = new Vector3f();
    private final Vector3f above = new Vector3f();
    private final float[] arriving = new float[3 * STEPS];
    private final float[] molecules = new float[STEPS];
    private final float[] aerosols = new float[STEPS];
    private final double[] distances = new double[STEPS];
    private final double[] heights = new double[STEPS];
    private double rise;

    private static double moleculesAt(double height) {
        return Math.exp(-height / 8);
    }

    private static double aerosolsAt(double height) {
        return AEROSOLS * Math.exp(-height / 1.2);
    }

    private static double extinction(int channel, double molecules, double aerosols, double height) {
        return MOLECULES[channel] * molecules
                + 1.1 * aerosols
                + OZONE[channel] * Math.max(0, 1 - Math.abs(height - 25) / 15);
    }

    private static double wayOut(double height, double rise) {
        double radius = GROUND + height;
        return Math.sqrt(radius * radius * (rise * rise - 1) + (GROUND + TOP) * (GROUND + TOP)) - radius * rise;
    }

    private static double heightAlong(double height, double rise, double distance) {
        double radius = GROUND + height;
        return Math.sqrt(radius * radius + distance * (distance + 2 * radius * rise)) - GROUND;
    }

    /** Rows and columns are squared, to crowd at the ground and the horizon. Rays through the ground meet ever denser air. */
    private static float[] sunlightTable() {
        float[] table = new float[3 * HEIGHTS * SLOPES];
        for (int cell = 0; cell < HEIGHTS * SLOPES; cell++) {
            int row = cell / SLOPES;
            double up = row / (HEIGHTS - 1.0);
            double across = 1.5 * (cell % SLOPES) / (SLOPES - 1) - 0.5;
            double start = TOP * up * up;
            double rise = across * Math.abs(across);
            double way = wayOut(start, rise);
            for (int step = 0; step < STEPS; step++) {
                double share = (step + 0.5) / STEPS;
                double height = Math.max(heightAlong(start, rise, way * share * share), -10);
                double molecules = moleculesAt(height);
                double aerosols = aerosolsAt(height);
                for (int c = 0; c < 3; c++) {
                    table[3 * cell + c] +=
                            (float) (extinction(c, molecules, aerosols, height) * way * 2 * share / STEPS);
                }
            }
            for (int c = 0; c < 3; c++) table[3 * cell + c] = (float) Math.exp(-table[3 * cell + c]);
        }
        return table;
    }

    /** The share of sunlight that reaches a height, given the sine of the sun's elevation there. */
    static Vector3f sunlight(double height, double sunRise, Vector3f dest) {
        double across = (Math.copySign(Math.sqrt(Math.abs(sunRise)), sunRise) + 0.5) / 1.5;
        return Tables.sample(SUNLIGHT, SLOPES, (float) across, (float) Math.sqrt(height / TOP), dest);
    }

    /** Follows a ray from the eye, given the sine of its elevation, for the calls of {@link #scattered} that follow. */
    void lookUp(double sine) {
        rise = sine;
        double way = wayOut(EYE, rise);
        Vector3f through = direct.set(1);
        for (int step = 0; step < STEPS; step++) {
            double share = (step + 0.5) / STEPS;
            distances[step] = way * share * share;
            heights[step] = heightAlong(EYE, rise, distances[step]);
            molecules[step] = (float) moleculesAt(heights[step]);
            aerosols[step] = (float) aerosolsAt(heights[step]);
            for (int c = 0; c < 3; c++) {
                double extinction = extinction(c, molecules[step], aerosols[step], heights[step]);
                double left = Math.exp(-extinction * way * 2 * share / STEPS);
                arriving[3 * step + c] = (float) (through.get(c) * (1 - left) / extinction);
                through.setComponent(c, (float) (through.get(c) * left));
            }
        }
    }

    /** Stores the light along the ray, for a sine of the sun's elevation and a cosine of the bearing from the sun. */
    void scattered(double sunRise, double bearing, float[] dest, int at) {
        double cosine = rise * sunRise + bearing * Math.sqrt((1 - rise * rise) * (1 - sunRise * sunRise));
        double byMolecules = 3 / (16 * Math.PI) * (1 + cosine * cosine);
        double spread = 1 + FORWARDS * FORWARDS - 2 * FORWARDS * cosine;
        double byAerosols = (1 - FORWARDS * FORWARDS) / (4 * Math.PI * spread * Math.sqrt(spread));
        for (int c = 0; c < 3; c++) dest[at + c] = 0;
        for (int step = 0; step < STEPS; step++) {
            double sunThere = ((GROUND + EYE) * sunRise + distances[step] * cosine) / (GROUND + heights[step]);
            sunlight(heights[step], sunThere, direct);
            sunlight(30, sunThere, above);
            float dusk = 0.22f + 0.78f * Tables.ease(-0.1f, 0.5f, (float) sunThere);
            for (int c = 0; c < 3; c++) {
                float air = MOLECULES[c] * molecules[step];
                double once = direct.get(c) * (air * byMolecules + aerosols[step] * byAerosols);
                double again = above.get(c) * dusk * SCATTERED_AGAIN[c] * (air + aerosols[step]);
                dest[at + c] += (float) (arriving[3 * step + c] * (once + again));
            }
        }
    }
}
