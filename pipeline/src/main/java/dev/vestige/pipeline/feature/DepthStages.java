package dev.vestige.pipeline.feature;

import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.scene.drawable.Selection;
import java.util.List;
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

    /**
     * Makes a stage that carries out the orders of some views, in a target that they share. It clears only what they ask
     * for; add {@link Stage#clears} for all of it. Several stages may have one view, and the first to run takes the order.
     *
     * @param slopeBias draws each triangle deeper, by its steepest change of depth over so many texels
     * @throws IllegalArgumentException if a view is of another declaration, or only some of them shift
     */
    Stage depthStage(String name, Target depth, float slopeBias, List<DepthView> views);

    /** Makes a view that draws the slots it is told to. It costs nothing in frames in which it has no order. */
    DepthView depthView();

    /** Makes a view in which each slot can be shifted to a place of its own. */
    DepthView shiftingDepthView();

    /** Finds and describes the view's shadow casters. */
    Casters casters();
}
