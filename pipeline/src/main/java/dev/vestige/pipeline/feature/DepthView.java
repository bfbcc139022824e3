package dev.vestige.pipeline.feature;

import org.joml.Matrix4fc;

/**
 * A rectangle of a depth target, and what the next frame draws into it: set up in a {@link FrameBuilder#beforeDrawing}
 * task. The projection, viewport and error are kept. The rest is an order for one frame, forgotten once it is drawn.
 */
public interface DepthView {
    /** Sets the matrix from the world to clip space, with depth from 0 (near) to 1. It is stored reversed. */
    DepthView setProjection(Matrix4fc viewProjection);

    /**
     * Sets the rectangle, in texels from the target's top left.
     *
     * @throws IllegalArgumentException if it is empty or starts outside
     */
    DepthView setViewport(int x, int y, int width, int height);

    /**
     * Sets how many texels a level of detail may be off by at high quality. It starts at 1.
     *
     * @throws IllegalArgumentException if that is negative or not finite
     */
    DepthView setAllowedError(float texels);

    /** Has each stage that is made with this view draw both sides of every triangle. Call it while declaring. */
    DepthView drawBothSides();

    /** Has a rectangle, in texels from the target's top left, cleared first. It replaces any earlier one. */
    void clear(int x, int y, int width, int height);

    /** Has a slot drawn, unless it is blended. Slots that share a mesh are instanced. Add each at most once. */
    void add(int slot);

    /**
     * Has a slot drawn elsewhere, so that one draw can fill many tiles. The shift is added after the projection: the
     * viewport is 2 wide and 2 high, with Y up, and 1 deep.
     *
     * @throws IllegalStateException unless the view came from {@link DepthStages#shiftingDepthView}
     */
    void add(int slot, float shiftX, float shiftY, float shiftDepth);

    /** Has the draws made too that features add to {@link GeometryPass#DEPTH}. */
    void addFeatureDraws();

    /** Whether it has an order that has not been drawn. At the start of a frame, that means that the last one failed. */
    boolean isPending();

    /** Forgets the order. */
    void cancel();
}
