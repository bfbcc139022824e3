package dev.vestige.rhi.device;

/** The device is gone for good, with all its resources. Close it, open another and carry on. */
public class DeviceLostException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Takes what is known of the cause. */
    public DeviceLostException(String message) {
        super(message);
    }
}
