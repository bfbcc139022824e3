package dev.vestige.rhi.device;

import dev.vestige.rhi.surface.SurfaceHost;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How to open a device.
 *
 * @param backend a backend's name, or null for the {@code vestige.backend} property and, failing that, the best that opens
 * @param host the window to present to, or null for a headless device
 * @param validation how closely calls are checked
 * @param stateFilter whether calls that change nothing are dropped, which never changes a picture
 * @param hidden capabilities to do without, to force their fallbacks
 */
public record DeviceOptions(
        @Nullable String backend,
        @Nullable SurfaceHost host,
        Validation validation,
        boolean stateFilter,
        Set<Capability> hidden) {
    /** Headless, on the best backend, with essential validation and state filtering. */
    public static final DeviceOptions DEFAULT = new DeviceOptions(null, null, Validation.ESSENTIAL, true, Set.of());

    /** Copies the hidden capabilities. */
    public DeviceOptions {
        hidden = Set.copyOf(hidden);
    }

    /** A copy that names a backend, or leaves the choice open. */
    public DeviceOptions withBackend(@Nullable String backend) {
        return new DeviceOptions(backend, host, validation, stateFilter, hidden);
    }

    /** A copy that presents to a window. */
    public DeviceOptions withHost(SurfaceHost host) {
        return new DeviceOptions(backend, host, validation, stateFilter, hidden);
    }

    /** A copy with other validation. */
    public DeviceOptions withValidation(Validation validation) {
        return new DeviceOptions(backend, host, validation, stateFilter, hidden);
    }

    /** A copy that sends every call to the driver. */
    public DeviceOptions withoutStateFilter() {
        return new DeviceOptions(backend, host, validation, false, hidden);
    }

    /** A copy that hides these capabilities too. Coherent fetch goes with framebuffer fetch. */
    public DeviceOptions without(Capability... capabilities) {
        Set<Capability> more = new HashSet<>(hidden);
        Collections.addAll(more, capabilities);
        if (more.contains(Capability.FRAMEBUFFER_FETCH)) {
            more.add(Capability.COHERENT_FETCH);
        }
        return new DeviceOptions(backend, host, validation, stateFilter, more);
    }
}
