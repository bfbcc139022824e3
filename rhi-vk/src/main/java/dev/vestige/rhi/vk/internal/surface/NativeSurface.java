package dev.vestige.rhi.vk.internal.surface;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.VK_COLOR_SPACE_SRGB_NONLINEAR_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_FIFO_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_IMMEDIATE_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_MAILBOX_KHR;
import static org.lwjgl.vulkan.KHRSurface.vkDestroySurfaceKHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceCapabilitiesKHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceFormatsKHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfacePresentModesKHR;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;

import dev.vestige.rhi.device.BackendUnavailableException;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.surface.Surface;
import dev.vestige.rhi.surface.SurfaceHost;
import dev.vestige.rhi.vk.internal.driver.Gpu;
import dev.vestige.rhi.vk.internal.driver.Instance;
import java.nio.IntBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSurfaceFormatKHR;

/** A window's {@code VkSurfaceKHR}, and what it allows a swapchain. */
public final class NativeSurface implements AutoCloseable {
    private final Instance instance;
    private final long handle;

    public NativeSurface(Instance instance, SurfaceHost host) {
        this.instance = instance;
        handle = host.createVulkanSurface(instance.handle().address());
    }

    public long handle() {
        return handle;
    }

    VkSurfaceCapabilitiesKHR capabilities(Gpu gpu, MemoryStack stack) {
        VkSurfaceCapabilitiesKHR capabilities = VkSurfaceCapabilitiesKHR.calloc(stack);
        gpu.check(
                vkGetPhysicalDeviceSurfaceCapabilitiesKHR(gpu.adapter().handle(), handle, capabilities),
                "measuring the window");
        return capabilities;
    }

    /** The 8-bit {@code VkFormat} that encodes as a picture's format does, so that a blit leaves its bytes alone. */
    int formatLike(Gpu gpu, Format picture) {
        boolean srgb = picture == Format.RGBA8_SRGB;
        int bgra = srgb ? VK_FORMAT_B8G8R8A8_SRGB : VK_FORMAT_B8G8R8A8_UNORM;
        int rgba = srgb ? VK_FORMAT_R8G8B8A8_SRGB : VK_FORMAT_R8G8B8A8_UNORM;
        VkPhysicalDevice physical = gpu.adapter().handle();
        try (MemoryStack stack = stackPush()) {
            IntBuffer count = stack.callocInt(1);
            gpu.check(vkGetPhysicalDeviceSurfaceFormatsKHR(physical, handle, count, null), "listing formats");
            VkSurfaceFormatKHR.Buffer formats = VkSurfaceFormatKHR.calloc(count.get(0), stack);
            gpu.check(vkGetPhysicalDeviceSurfaceFormatsKHR(physical, handle, count, formats), "listing formats");
            for (VkSurfaceFormatKHR format : formats) {
                if (format.colorSpace() == VK_COLOR_SPACE_SRGB_NONLINEAR_KHR
                        && (format.format() == bgra || format.format() == rgba)) {
                    return format.format();
                }
            }
        }
        throw new BackendUnavailableException("the window has no format like " + picture);
    }

    /** The {@code VkPresentModeKHR} that comes closest to a pacing. */
    int presentMode(Gpu gpu, Surface.Pacing pacing) {
        int best = VK_PRESENT_MODE_FIFO_KHR;
        if (pacing == Surface.Pacing.IMMEDIATE) {
            VkPhysicalDevice physical = gpu.adapter().handle();
            int[] count = {0};
            gpu.check(vkGetPhysicalDeviceSurfacePresentModesKHR(physical, handle, count, null), "listing pacings");
            int[] modes = new int[count[0]];
            gpu.check(vkGetPhysicalDeviceSurfacePresentModesKHR(physical, handle, count, modes), "listing pacings");
            for (int mode : modes) {
                if (mode == VK_PRESENT_MODE_IMMEDIATE_KHR) {
                    return mode;
                }
                best = mode == VK_PRESENT_MODE_MAILBOX_KHR ? mode : best;
            }
        }
        return best;
    }

    @Override
    public void close() {
        vkDestroySurfaceKHR(instance.handle(), handle, null);
    }
}
