package dev.vestige.rhi.device;

import dev.vestige.rhi.resource.Resource;
import java.nio.ByteBuffer;

/** Bytes on their way from the GPU. Both ways to ask for them submit the commands if need be, so call them outside a pass. */
public interface Readback extends Resource {
    /** Whether {@link #await} would return at once. */
    boolean isReady();

    /** Waits for the bytes. The result is a new direct buffer in native order, which outlives this readback. */
    ByteBuffer await();
}
