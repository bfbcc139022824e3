package dev.vestige.features.foliage.field;

/**
 * Scene time, counted in recovery times. A texel's level is the reading at which it will have recovered. Ten bits hold
 * levels from 0 to 3, so the reading stays between 1 and 2: when it passes 2, it and all levels are lowered.
 */
final class Clock {
    /** The levels that a texel spans. */
    static final int LEVELS = 3;

    /** The smallest change that a texel can hold. */
    static final double STEP = LEVELS / 1023.0;

    /** Depth holds the era plus the level, and so needs no lowering. Up to here a float still tells steps apart. */
    static final int DEPTH_RANGE = 1 << 14;

    double reading = 1;

    /** All that has been taken off the reading since depth was last written afresh. */
    int era;

    /** The recovery times since the start. */
    double total;

    /** The length of this frame, in seconds and in recovery times. */
    double seconds;

    double recovered;

    /** What this frame took off the reading. */
    int lowered;

    private double time = Double.NaN;

    void advance(double sceneTime, float recoverySeconds) {
        seconds = Double.isNaN(time) ? 0 : sceneTime - time;
        time = sceneTime;
        recovered = Math.min(seconds / recoverySeconds, 1e6);
        total += recovered;
        double whole = Math.floor(reading + recovered - 1);
        reading += recovered - whole;
        lowered = (int) Math.min(whole, LEVELS);
        era += lowered;
    }

    boolean isDepthNearlyFull() {
        return era >= DEPTH_RANGE - 2 * LEVELS;
    }
}
