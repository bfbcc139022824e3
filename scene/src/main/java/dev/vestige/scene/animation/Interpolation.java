package dev.vestige.scene.animation;

/** How a channel passes from one key to the next, as in Appendix C of the glTF specification. */
public enum Interpolation {
    /** Each key holds until the next. */
    STEP,
    /** At constant speed; rotations take the shorter arc. */
    LINEAR,
    /** Along a Hermite spline. Each key has three values: the tangent in, the value, and the tangent out. */
    CUBIC_SPLINE
}
