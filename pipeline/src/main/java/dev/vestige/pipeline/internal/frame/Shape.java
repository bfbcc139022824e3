package dev.vestige.pipeline.internal.frame;

import dev.vestige.pipeline.graph.Size;

/** What decides a view's targets and full-screen shaders, and so must be known before any effect declares. It is worked out in every frame. */
final class Shape {
    float scale = 1;
    int samples = 1;
    boolean seeThrough;
    boolean perspective;
    int width;
    int height;

    /** The pixels along one side of the scene. */
    int scaled(int pixels) {
        return Math.max(1, Math.round(pixels * scale));
    }

    Shape copy() {
        Shape copy = new Shape();
        copy.scale = scale;
        copy.samples = samples;
        copy.seeThrough = seeThrough;
        copy.perspective = perspective;
        copy.width = width;
        copy.height = height;
        return copy;
    }

    /** Whether targets that were made for one serve the other. */
    boolean fits(Shape other) {
        return scale == other.scale
                && samples == other.samples
                && seeThrough == other.seeThrough
                && perspective == other.perspective
                && (scale == 1 || (width == other.width && height == other.height));
    }

    Size pictureSize() {
        return scale == 1 ? Size.FULL : Size.fixed(width, height);
    }
}
