package dev.vestige.samples.options;

/** The command was asked for something that it cannot do. The message says what is valid. */
public final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Takes the message for the user. */
    public UsageException(String message) {
        super(message);
    }

    /** Refuses a name that is not among the valid ones. */
    public static UsageException unknown(String what, String name, Iterable<String> valid) {
        return new UsageException("there is no " + what + " '" + name + "'; choose from " + String.join(", ", valid));
    }
}
