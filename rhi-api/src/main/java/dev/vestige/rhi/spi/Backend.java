package dev.vestige.rhi.spi;

import dev.vestige.rhi.device.BackendUnavailableException;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;

/**
 * A service that opens devices on one graphics API. It loads no native library before {@link #open}.
 *
 * <p>Its devices are always wrapped in validation. They may assume valid input on one thread, direct buffers, one
 * {@code close} for each resource and none after the device's own. They release whatever is still open when they close.
 * They never see an empty transfer, draw or dispatch, nor a {@code close} during a pass, unless the device was lost in it.
 */
public interface Backend {
    /** The name that users choose it by, such as {@code vk}. */
    String name();

    /** Its place in the automatic choice: among equally good devices, the highest wins. */
    int priority();

    /** Its place when every device that opens is a software one, where another API may be the fastest. */
    default int softwarePriority() {
        return priority();
    }

    /** Whether its devices draw pixels. One that only records calls does not, and is sent no garbage to fill with. */
    default boolean drawsPixels() {
        return true;
    }

    /**
     * Opens the best device that it has.
     *
     * @throws BackendUnavailableException with the reason, if there is none
     */
    Device open(DeviceOptions options);
}
