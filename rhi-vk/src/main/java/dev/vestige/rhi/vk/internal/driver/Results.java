package dev.vestige.rhi.vk.internal.driver;

import static org.lwjgl.vulkan.KHRSurface.VK_ERROR_NATIVE_WINDOW_IN_USE_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_ERROR_SURFACE_LOST_KHR;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_EXTENSION_NOT_PRESENT;
import static org.lwjgl.vulkan.VK10.VK_ERROR_INCOMPATIBLE_DRIVER;
import static org.lwjgl.vulkan.VK10.VK_ERROR_INITIALIZATION_FAILED;
import static org.lwjgl.vulkan.VK10.VK_ERROR_LAYER_NOT_PRESENT;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_HOST_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_ERROR_TOO_MANY_OBJECTS;

import dev.vestige.rhi.device.BackendUnavailableException;

/** Puts a {@code VkResult} into words. */
final class Results {
    private Results() {}

    /** Checks a step of opening a device. */
    static void require(int result, String action) {
        if (result < 0) {
            throw new BackendUnavailableException(describe(result, action));
        }
    }

    static String describe(int result, String action) {
        String reason =
                switch (result) {
                    case VK_ERROR_OUT_OF_HOST_MEMORY -> "the host is out of memory";
                    case VK_ERROR_OUT_OF_DEVICE_MEMORY -> "the device is out of memory";
                    case VK_ERROR_TOO_MANY_OBJECTS -> "the driver has too many objects of that kind";
                    case VK_ERROR_INITIALIZATION_FAILED -> "the driver could not start";
                    case VK_ERROR_DEVICE_LOST -> "the device was lost";
                    case VK_ERROR_LAYER_NOT_PRESENT -> "a layer is missing";
                    case VK_ERROR_EXTENSION_NOT_PRESENT -> "an extension is missing";
                    case VK_ERROR_INCOMPATIBLE_DRIVER -> "no Vulkan driver is installed";
                    case VK_ERROR_SURFACE_LOST_KHR -> "the window's surface was lost";
                    case VK_ERROR_NATIVE_WINDOW_IN_USE_KHR -> "the window is in use";
                    default -> "the driver refused";
                };
        return action + " failed: " + reason + " (VkResult " + result + ")";
    }
}
