package dev.vestige.rhi.pipeline;

/** Which triangles are dropped. */
public enum Cull {
    /** None. */
    NONE,
    /** Those that face away. */
    BACK,
    /** Those that face the viewer. */
    FRONT
}
