package dev.vestige.pipeline.feature;

import org.joml.Matrix4fc;

/** A {@code mat4} in the block of global parameters. It starts as zero and keeps its value. */
public interface MatrixParameter {
    /** Sets it for this frame and later ones. */
    void set(Matrix4fc matrix);
}
