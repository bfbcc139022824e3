package dev.vestige.features.decal.stain;

/**
 * Time as a ledger's byte holds it: whole ticks since an epoch, which is kept about half the byte's range in the past. When
 * the epoch moves on, the ticks are subtracted from the pages. That gives exactly what stamping them anew would, whatever
 * they hold, since subtracting and taking the greatest can be done in either order.
 */
final class DryingClock {
    /** The longest drying takes at most so many ticks. */
    private static final int SPAN = 120;

    /** The epoch moves by so many ticks at a time. */
    private static final int STRIDE = 12;

    private static final double SHORTEST_TICK = 1.0 / 16;

    private double seconds;
    private double tick;
    private long epoch;
    private double now;

    /** Moves to a time, and returns whether the length of a tick has changed, which spoils all that was stamped. */
    boolean follow(double sceneSeconds, float longestDrying) {
        seconds = sceneSeconds;
        double before = tick;
        tick = SHORTEST_TICK;
        while (tick * SPAN < longestDrying) {
            tick *= 2;
        }
        epoch = Math.floorDiv((long) (seconds / tick) - SPAN, STRIDE) * STRIDE;
        now = seconds / tick - epoch;
        return tick != before;
    }

    double seconds() {
        return seconds;
    }

    long epoch() {
        return epoch;
    }

    /** The ticks since the epoch, with their fraction. */
    float now() {
        return (float) now;
    }

    /** The first tick since the epoch that is not before a time. It may be negative. */
    float tickOf(double time) {
        return (float) (Math.ceil(time / tick) - epoch);
    }
}
