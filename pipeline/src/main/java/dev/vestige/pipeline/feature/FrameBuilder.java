package dev.vestige.pipeline.feature;

import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.rhi.resource.Resource;
import dev.vestige.scene.drawable.Selection;
import java.util.function.Function;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** Takes what an {@link Effect} adds to one view's frame, during {@link Effect#declare}. */
public interface FrameBuilder {
    /** The view that is being declared. It stays up to date, so tasks can keep it. */
    ViewContext view();

    /**
     * Answers a question about the view, and asks it again in every frame. When the answer changes, the view is declared
     * anew. To allocate nothing, answer with a boolean, an enum or an object that already exists.
     */
    <T extends @Nullable Object> T watch(Function<ViewContext, T> question);

    /** Runs a task in every frame, just before this view's passes: set the parameters and upload what it needs there. */
    void beforeDrawing(Runnable task);

    /** Closes a resource when this declaration ends, and returns it. That suits what belongs to a view, such as history. */
    <R extends Resource> R own(R resource);

    /** {@code scene-color}: linear light before exposure, premultiplied by its coverage in alpha. */
    Target sceneColor();

    /** {@code scene-depth}: reversed, so 1 is the near plane and 0 the far one. */
    Target sceneDepth();

    /** {@code picture}: the tone-mapped result, read and written as linear values from 0 to 1. */
    Target picture();

    /** Adds a stage. It is dropped if nothing reads what it writes. */
    void add(Point point, Stage stage);

    /** Adds GLSL to the scene's materials. Hooks of one name are taken to be the same in all the scene's views. */
    void add(MaterialHook hook);

    /** Adds draws to every stage of these kinds, after the scene's own surfaces. */
    void draw(Drawing drawing, GeometryPass... passes);

    /**
     * Makes a stage, for {@link #add(Point, Stage)}, that clears a target and draws into it, reversed, the depth of the
     * opaque and masked surfaces on the view's layers.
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
