package dev.vestige.rhi.testing.validation;

import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.device.Rule;
import dev.vestige.rhi.device.Validation;
import dev.vestige.rhi.testing.recording.Profiles;
import java.util.function.Consumer;

/**
 * One way to break a rule.
 *
 * @param message part of what the exception must say
 */
record Misuse(Rule rule, String message, Capabilities capabilities, Consumer<Bench> action) {
    static Misuse of(Rule rule, String message, Consumer<Bench> action) {
        return new Misuse(rule, message, Profiles.EVERYTHING, action);
    }

    static Misuse atTheFloor(Rule rule, String message, Consumer<Bench> action) {
        return new Misuse(rule, message, Profiles.FLOOR, action);
    }

    void commit(Validation level) {
        action.accept(new Bench(capabilities, DeviceOptions.DEFAULT.withValidation(level)));
    }

    @Override
    public String toString() {
        return rule + ": " + message;
    }
}
