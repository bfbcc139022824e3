package dev.vestige.rhi.device;

import dev.vestige.rhi.resource.Resource;

/** A reading of the GPU's clock, which can be taken again and again. Asking for it submits the commands if need be. */
public interface Timestamp extends Resource {
    /** Whether {@link #awaitNanos} would return at once. */
    boolean isReady();

    /** Waits for the latest reading. Only the difference between two readings means anything. */
    long awaitNanos();
}
