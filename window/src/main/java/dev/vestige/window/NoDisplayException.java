package dev.vestige.window;

/** There is no display to open a window on. Headless devices may still work. */
public class NoDisplayException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    /** Takes the reason. */
    public NoDisplayException(String reason) {
        super("no display: " + reason);
    }
}
