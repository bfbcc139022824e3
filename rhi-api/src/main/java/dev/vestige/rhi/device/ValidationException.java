package dev.vestige.rhi.device;

/** A call broke a rule. It did nothing, and the device stays usable. */
public class ValidationException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Rule rule;

    /** Takes the rule, and a message with the resource's label, the value and the limit. */
    public ValidationException(Rule rule, String message) {
        super(message + " [" + rule + "]");
        this.rule = rule;
    }

    /** The rule that was broken. */
    public Rule rule() {
        return rule;
    }
}
