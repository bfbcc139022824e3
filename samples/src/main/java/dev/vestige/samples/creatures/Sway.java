package dev.vestige.samples.creatures;

import org.joml.Vector3fc;

/** A limb's share in a clip: a turn of each of its bones that trails its parent's, which reads as follow-through. */
record Sway(Limb limb, Drive drive, Vector3fc axis, float radians) {
    /** What moves a limb. */
    enum Drive {
        /** The body's rise and fall, or its breath. */
        BOUNCE,
        /** The legs: once to and fro in a cycle, and against the other side where the legs alternate. */
        STRIDE,
        /** The wind of running, which holds still. */
        SPEED,
        /** The impact of a fall, after which it stays turned. */
        FALL
    }

    /** From 0 to 1 as its argument goes from 0 to 1, and level at both ends. */
    static float ease(double x) {
        double t = Math.max(0, Math.min(1, x));
        return (float) (t * t * (3 - 2 * t));
    }
}
