package dev.vestige.rhi.internal.validation;

import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.Capability;
import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.device.Rule;
import dev.vestige.rhi.device.ValidationException;
import dev.vestige.rhi.resource.Format;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/**
 * The checks that many rules share. A subject is whatever names itself in {@code toString}; no text is built, and nothing is
 * allocated, unless a check fails.
 */
final class Require {
    private Require() {}

    static ValidationException broken(Rule rule, Object subject, String problem) {
        return new ValidationException(rule, subject + ": " + problem);
    }

    static String name(String kind, String label) {
        return kind + " '" + Objects.requireNonNull(label, "label") + "'";
    }

    static void that(boolean holds, Rule rule, Object subject, String problem) {
        if (!holds) {
            throw broken(rule, subject, problem);
        }
    }

    static void atLeast(Object subject, String what, int value, int least) {
        if (value < least) {
            throw broken(Rule.VALUE_RANGE, subject, what + " is " + value + ", but must be at least " + least);
        }
    }

    static void between(Rule rule, Object subject, String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw broken(rule, subject, what + " is " + value + ", but must be from " + least + " to " + most);
        }
    }

    static void within(Capabilities device, Limit limit, Object subject, String what, int value) {
        within(device.limit(limit), limit, subject, what, value);
    }

    static void within(int most, Limit limit, Object subject, String what, int value) {
        if (value > most) {
            throw broken(
                    Rule.LIMIT_EXCEEDED,
                    subject,
                    what + " " + value + " exceeds this device's " + limit + " of " + most);
        }
    }

    static void aligned(Object subject, String what, int value, int multiple) {
        if (value % multiple != 0) {
            throw broken(Rule.ALIGNMENT, subject, what + " " + value + " is not a multiple of " + multiple);
        }
    }

    static void capability(Capabilities device, Capability capability, Object subject) {
        if (!device.has(capability)) {
            throw broken(Rule.MISSING_CAPABILITY, subject, "this device lacks " + capability);
        }
    }

    static void support(Capabilities device, Format format, FormatSupport support, Object subject) {
        if (!device.supports(format, support)) {
            throw broken(Rule.UNSUPPORTED_FORMAT, subject, "this device lacks " + support + " for " + format);
        }
    }

    static <U extends Enum<U>> void usage(Object subject, Set<U> usages, U needed) {
        if (!usages.contains(needed)) {
            throw broken(
                    Rule.MISSING_USAGE, subject, "needs the usage " + needed + ", but has " + new TreeSet<>(usages));
        }
    }
}
