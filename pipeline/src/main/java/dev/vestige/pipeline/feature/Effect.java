package dev.vestige.pipeline.feature;

import dev.vestige.rhi.device.Commands;

/**
 * A feature at work on one scene, on one device, under one set of settings. It serves all the scene's views, and only the
 * device's thread calls it.
 */
@FunctionalInterface
public interface Effect extends AutoCloseable {
    /**
     * Adds stages, draws and hooks to one view's frame, or nothing while the view does not use the feature. The result is
     * kept until something {@linkplain FrameBuilder#watch watched} changes, or an effect calls
     * {@link EffectContext#redeclare}.
     */
    void declare(FrameBuilder frame);

    /** Runs once in every frame, before any of the scene's views and outside any pass. Allocate nothing when steady. */
    default void update(Commands commands) {}

    /** Releases what the effect made on the device. */
    @Override
    default void close() {}
}
