package dev.vestige.rhi.shader;

/** Where in a pipeline a shader runs. */
public enum Stage {
    /** Once for each vertex. */
    VERTEX,
    /** Once for each pixel that a primitive covers. */
    FRAGMENT,
    /** Once for each invocation of a dispatch. */
    COMPUTE
}
