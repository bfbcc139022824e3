package dev.vestige.pipeline.feature;

import dev.vestige.rhi.device.Commands;

/** A feature at work on one scene, on one device, under one set of settings. Only the device's thread calls it. */
@FunctionalInterface
public interface Effect extends AutoCloseable {
    /**
     * Adds stages, draws and hooks to the frame, or nothing while the scene does not use the feature. The result is kept
     * until some effect calls {@link EffectContext#redeclare}.
     */
    void declare(FrameBuilder frame);

    /** Runs first in every frame, outside any pass: set parameters and upload here, and allocate nothing when steady. */
    default void update(Commands commands) {}

    /** Releases what the effect made on the device. */
    @Override
    default void close() {}
}
