package dev.vestige.rhi.vk.internal;

import dev.vestige.rhi.device.BackendUnavailableException;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceLostException;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.device.OutOfDeviceMemoryException;
import dev.vestige.rhi.spi.Backend;
import java.util.Objects;
import org.lwjgl.system.Configuration;

/** Opens devices on Vulkan 1.1 or later. */
public final class VulkanBackend implements Backend {
    static final String NAME = "vk";

    /** For {@link java.util.ServiceLoader}. */
    public VulkanBackend() {}

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public int priority() {
        return 30;
    }

    /** Mesa's software Vulkan shares its software OpenGL's rasteriser, and adds to the cost of every draw. */
    @Override
    public int softwarePriority() {
        return 5;
    }

    @Override
    public Device open(DeviceOptions options) {
        // LWJGL would hash each native library, a tenth of start-up, only to warn of mixed versions.
        Configuration.DISABLE_HASH_CHECKS.set(Configuration.DISABLE_HASH_CHECKS.get(true));
        try {
            return new VulkanDevice(options);
        } catch (LinkageError e) {
            throw new BackendUnavailableException(
                    "the Vulkan loader, or this platform's natives of lwjgl and lwjgl-vma, did not load: "
                            + Objects.requireNonNullElse(e.getCause(), e),
                    e);
        } catch (IllegalStateException | OutOfDeviceMemoryException | DeviceLostException e) {
            throw new BackendUnavailableException(String.valueOf(e.getMessage()), e);
        }
    }
}
