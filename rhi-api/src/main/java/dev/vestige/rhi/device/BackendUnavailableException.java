package dev.vestige.rhi.device;

/** No device could be opened. The message gives the reason of each backend that was tried. */
public class BackendUnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Takes the reason. */
    public BackendUnavailableException(String message) {
        super(message);
    }

    /** Takes the reason and the failure behind it. */
    public BackendUnavailableException(String message, Throwable cause) {
        super(message, cause);
    }
}
