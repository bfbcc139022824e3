package dev.vestige.pipeline.feature;

/** A {@code vec4} in the block of global parameters. It starts as zero and keeps its value. */
public interface VectorParameter {
    /** Sets it for this frame and later ones. */
    void set(float x, float y, float z, float w);
}
