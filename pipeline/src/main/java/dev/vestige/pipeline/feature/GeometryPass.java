package dev.vestige.pipeline.feature;

/** A kind of stage that draws the scene's surfaces. Its shaders have a macro such as {@code OPAQUE_PASS}. */
public enum GeometryPass {
    /** Depth alone, as made by {@link FrameBuilder#depthStage}. */
    DEPTH,
    /** Opaque and masked surfaces. */
    OPAQUE,
    /** Blended surfaces, over the opaque ones. */
    TRANSLUCENT
}
