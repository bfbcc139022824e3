package dev.vestige.pipeline.internal.overlay;

import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.scene.material.Image;
import dev.vestige.scene.material.Sampling;
import org.jspecify.annotations.Nullable;

/** One draw of the overlay: a run of indices with at most one image, or a caller's drawing. It is reused. */
final class Batch {
    final Clip clip = new Clip();
    Sampling.Filter filter = Sampling.Filter.NEAREST;
    int firstIndex;
    int indexCount;

    @Nullable
    Image image;

    @Nullable
    Drawing drawing;

    /** Whether more triangles can join. Those with no image go with any, since their vertices say so. */
    boolean takes(Clip otherClip, @Nullable Image otherImage, Sampling.Filter otherFilter) {
        return drawing == null
                && clip.matches(otherClip)
                && (image == null || otherImage == null || (image.equals(otherImage) && filter == otherFilter));
    }
}
