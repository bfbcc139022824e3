package dev.vestige.pipeline.internal.run;

import dev.vestige.pipeline.graph.Stage;
import dev.vestige.rhi.pipeline.ShaderException;

/** A step's shaders did not compile. */
public final class BrokenStep extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The first of its stages. */
    public final transient Stage stage;

    public final ShaderException error;

    BrokenStep(Stage stage, ShaderException error) {
        super(error);
        this.stage = stage;
        this.error = error;
    }
}
