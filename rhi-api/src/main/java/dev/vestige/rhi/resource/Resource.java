package dev.vestige.rhi.resource;

/** Something that a device made and its creator closes. Only the device's thread may use it. */
public interface Resource extends AutoCloseable {
    /** The name shown in messages and graphics debuggers. */
    String label();

    /**
     * Releases the resource once the commands already recorded have finished with it. Closing twice, or after the device
     * was lost or closed, does nothing.
     */
    @Override
    void close();
}
