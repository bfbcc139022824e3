package dev.vestige.pipeline.feature;

import dev.vestige.pipeline.graph.Target;
import org.joml.Matrix4f;

/**
 * An image that a view keeps from one frame for the next. Read it early in the frame, and write it late.
 *
 * <p>Where the last frame is missing or of no use, the view is <em>rehearsed</em>: drawn once with its histories
 * {@linkplain #isEmpty empty}, tasks and all, and then drawn again. That happens in its first frame, after it is declared
 * anew, after a {@linkplain dev.vestige.scene.Camera#cut cut} and for every capture, so such a picture owes nothing to
 * earlier ones. Ask these questions in a {@link FrameBuilder#beforeDrawing} task.
 */
public interface History {
    /** The persistent target. */
    Target target();

    /** Whether this is a rehearsal, in which what the target holds must not show. */
    boolean isEmpty();

    /** Gets the matrix from this frame's view space to the clip space of the frame that wrote the target. */
    Matrix4f reprojection(Matrix4f dest);

    /** The factor that takes light, as that frame exposed it, to this frame's exposure. */
    float exposureChange();
}
