package dev.vestige.samples.creatures;

import org.joml.Vector3f;

/**
 * A way of moving along. Lengths are in centimetres, and angles in degrees.
 *
 * @param seconds a cycle, in which every foot steps once
 * @param step how far the body goes while a foot is down
 * @param contact the share of the cycle for which a foot is down
 * @param lift how high a foot rises
 * @param crouch how far the hips are below their rest while the feet bear the most weight
 * @param bounce how far they rise from there
 * @param lean how far the body tips forwards
 * @param rock how far it rolls from foot to foot, or in a bound, how far it pitches
 * @param bounds whether left and right move together, so that the body rises once in a cycle instead of twice
 */
record Gait(
        double seconds,
        double step,
        double contact,
        double lift,
        double crouch,
        double bounce,
        double lean,
        double rock,
        boolean bounds) {
    double metresPerCycle() {
        return step / contact * Body.METRES;
    }

    /** How far forward and up a foot is, and how far its toes point down in radians, a share of a cycle after it landed. */
    Vector3f foot(double phase) {
        if (phase <= contact) return new Vector3f((float) (step * (0.5 - phase / contact)), 0, 0);
        double t = (phase - contact) / (1 - contact);
        // It leaves and meets the ground at the ground's own speed, so it never scuffs.
        double forward = step * (Sway.ease(t) - 0.5 - (1 - contact) / contact * t * (1 - t) * (1 - 2 * t));
        double arc = Math.sin(Math.PI * t);
        double toes = 0.11 * lift * arc * (0.35 + Math.cos(Math.PI * t));
        return new Vector3f((float) forward, (float) (lift * arc), (float) Math.min(toes, 1));
    }
}
