package dev.vestige.samples.options;

import dev.vestige.rhi.spi.Backend;
import java.util.List;
import java.util.ServiceLoader;

/** The backends that are present, whether or not they open. */
public final class Backends {
    private Backends() {}

    /** Their names, in alphabetical order. */
    public static List<String> names() {
        return ServiceLoader.load(Backend.class).stream()
                .map(provider -> provider.get().name())
                .sorted()
                .toList();
    }
}
