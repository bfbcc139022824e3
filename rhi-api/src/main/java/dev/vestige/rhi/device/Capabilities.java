package dev.vestige.rhi.device;

import dev.vestige.rhi.resource.Format;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * What a device can do.
 *
 * @param present the optional things that it does
 * @param limits its limits; one that is left out has its floor
 * @param formats what it does with each format
 */
public record Capabilities(
        Set<Capability> present, Map<Limit, Integer> limits, Map<Format, Set<FormatSupport>> formats) {
    /** Copies the collections. */
    public Capabilities {
        present = Set.copyOf(present);
        limits = Map.copyOf(limits);
        Map<Format, Set<FormatSupport>> copies = new HashMap<>();
        for (Map.Entry<Format, Set<FormatSupport>> entry : formats.entrySet()) {
            copies.put(entry.getKey(), Set.copyOf(entry.getValue()));
        }
        formats = Map.copyOf(copies);
    }

    /** Whether the device does this. */
    public boolean has(Capability capability) {
        return present.contains(capability);
    }

    /** The device's value for a limit. */
    public int limit(Limit limit) {
        Integer value = limits.get(limit);
        return value == null ? limit.floor() : value;
    }

    /** Whether the device does this with a format. */
    public boolean supports(Format format, FormatSupport support) {
        return formats.getOrDefault(format, Set.of()).contains(support);
    }
}
