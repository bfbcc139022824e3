package dev.vestige.rhi.pipeline;

/** A shader did not compile, link or fit its pipeline. The message names the file and line; the device stays usable. */
public class ShaderException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Takes the compiler's message. */
    public ShaderException(String message) {
        super(message);
    }
}
