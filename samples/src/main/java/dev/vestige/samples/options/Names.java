package dev.vestige.samples.options;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Enum constants as the command spells them: {@code MULTI_PASS} is {@code multi-pass}. */
public final class Names {
    private Names() {}

    /** The name of a constant. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The names of some constants, in their order. */
    public static List<String> all(Enum<?>... constants) {
        return Arrays.stream(constants).map(Names::of).toList();
    }

    /**
     * The constant of a name.
     *
     * @param what the word for such a constant in the message
     * @throws UsageException if there is none
     */
    public static <E extends Enum<E>> E parse(Class<E> type, String what, String name) {
        E[] constants = type.getEnumConstants();
        for (E constant : constants) {
            if (of(constant).equals(name)) return constant;
        }
        throw UsageException.unknown(what, name, all(constants));
    }
}
