package dev.vestige.pipeline.feature;

import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Target;
import org.joml.Matrix4fc;

/** Takes what an {@link Effect} adds to the frame, during {@link Effect#declare}. */
public interface FrameBuilder {
    /** {@code scene-color}: linear light before exposure, premultiplied by its coverage in alpha. */
    Target sceneColor();

    /** {@code scene-depth}: reversed, so 1 is the near plane and 0 the far one. */
    Target sceneDepth();

    /** {@code picture}: the tone-mapped result, read and written as linear values from 0 to 1. */
    Target picture();

    /** Adds a stage. It is dropped if nothing reads what it writes. */
    void add(Point point, Stage stage);

    /** Adds GLSL to the scene's materials. */
    void add(MaterialHook hook);

    /** Adds draws to every stage of these kinds, after the scene's own surfaces. */
    void draw(Drawing drawing, GeometryPass... passes);

    /**
     * Makes a stage, for {@link #add(Point, Stage)}, that clears a target and draws the depth of all opaque and masked
     * surfaces into it, reversed.
     *
     * @param viewProjection from world space to clip space, with depth from 0 (near) to 1; read in every frame
     */
    Stage depthStage(String name, Target depth, Matrix4fc viewProjection);
}
