package dev.vestige.rhi.spi;

import dev.vestige.rhi.device.BackendUnavailableException;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;

/**
 * A service that opens devices on one graphics API. It loads no native library before {@link #open}.
 *
 * <p>Its devices are always wrapped in validation. They may assume valid input on one thread, direct buffers, one
 * {@code close} for each resource and none after the device's own. They release whatever is still open when they close.
 */
public interface Backend {
    /** The name that users choose it by, such as {@code vk}. */
    String name();

    /** Its place in the automatic choice: among equally good devices, the highest wins. */
    int priority();

    /**
     * Opens the best device that it has.
     *
     * @throws BackendUnavailableException with the reason, if there is none
     */
    Device open(DeviceOptions options);
}
