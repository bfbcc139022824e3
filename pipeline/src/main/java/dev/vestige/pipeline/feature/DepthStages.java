package dev.vestige.pipeline.feature;

import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.scene.drawable.Selection;
import org.joml.Matrix4fc;

/** Makes stages that draw the scene's depth from other viewpoints than the camera's. */
public interface DepthStages {
    /**
     * Makes a stage, for {@link FrameBuilder#add(Point, Stage)}, that clears a target and draws into it, reversed, the
     * depth of the opaque and masked surfaces on the view's layers.
     *
     * @param viewProjection from world space to clip space, with depth from 0 (near) to 1; read in every frame
     * @param selection all that is visible, or only what casts shadows
     */
    Stage depthStage(String name, Target depth, Matrix4fc viewProjection, Selection selection);

    /** Makes a depth stage of all that is visible. */
    default Stage depthStage(String name, Target depth, Matrix4fc viewProjection) {
        return depthStage(name, depth, viewProjection, Selection.VISIBLE);
    }
}
