package dev.vestige.rhi.device;

/** The device had no room for a resource. It stays usable. */
public class OutOfDeviceMemoryException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Takes the resource's label and size. */
    public OutOfDeviceMemoryException(String message) {
        super(message);
    }
}
