package dev.vestige.rhi.device;

/**
 * Which device is open.
 *
 * @param backend the backend's name, such as {@code gl}
 * @param name the GPU's name, from its driver
 * @param version the API's and the driver's version
 * @param kind what does the drawing
 */
public record DeviceInfo(String backend, String name, String version, Kind kind) {
    /** What does the drawing. */
    public enum Kind {
        /** A GPU. */
        HARDWARE,
        /** The CPU. */
        SOFTWARE
    }
}
