package dev.vestige.rhi;

import dev.vestige.rhi.device.BackendUnavailableException;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.spi.Backend;
import java.util.ServiceLoader;

/** Opens devices. */
public final class Rhi {
    private Rhi() {}

    /** Opens a headless device on the backend that {@code vestige.backend} names, or else on the best that opens. */
    public static Device open() {
        return open(DeviceOptions.DEFAULT);
    }

    /** Opens a headless device on the backend of this name. */
    public static Device open(String backend) {
        return open(DeviceOptions.DEFAULT.withBackend(backend));
    }

    /**
     * Opens a device, which the caller closes.
     *
     * @throws BackendUnavailableException if none opens
     */
    public static Device open(DeviceOptions options) {
        for (Backend backend : ServiceLoader.load(Backend.class)) {
            if (options.backend() == null || backend.name().equals(options.backend())) {
                return backend.open(options);
            }
        }
        throw new BackendUnavailableException("no backend found");
    }
}
