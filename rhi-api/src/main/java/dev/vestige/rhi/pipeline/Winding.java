package dev.vestige.rhi.pipeline;

/** The order of a front face's corners, as seen in the picture. */
public enum Winding {
    /** The usual order, as in glTF. */
    COUNTER_CLOCKWISE,
    /** The order after a mirroring transform. */
    CLOCKWISE
}
