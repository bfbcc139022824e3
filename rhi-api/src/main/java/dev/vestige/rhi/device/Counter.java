package dev.vestige.rhi.device;

/** What a device counts. A backend counts the last two; the layers that wrap it count the rest. */
public enum Counter {
    /** Render passes begun. */
    PASSES,
    /** Draws. */
    DRAWS,
    /** Triangles in those draws, over all their instances. */
    TRIANGLES,
    /** Bytes written to buffers and textures. */
    UPLOADED_BYTES,
    /** Bytes in the buffers and textures that are open, by their descriptors. Unlike the others, it also falls. */
    RESIDENT_BYTES,
    /** {@code set} commands that reached the backend. */
    STATE_CALLS,
    /** {@code set} commands that were dropped because they changed nothing. */
    STATE_CALLS_FILTERED,
    /** State calls that a backend's own cache sent to the driver; 0 where it has none. */
    DRIVER_CALLS,
    /** State calls that a backend's own cache dropped. */
    DRIVER_CALLS_FILTERED
}
