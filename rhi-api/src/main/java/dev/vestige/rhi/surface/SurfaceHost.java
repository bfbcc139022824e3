package dev.vestige.rhi.surface;

import java.util.List;

/**
 * What a backend needs from a window. A native window is tied to one graphics API, so the host makes it anew, at the same
 * place and size, whenever a backend asks for another. It serves one device at a time.
 */
public interface SurfaceHost {
    /** Pixels across the drawable area now. */
    int pixelWidth();

    /** Pixels down the drawable area now. */
    int pixelHeight();

    /**
     * Makes a context that draws to the window, with a plain 8-bit default framebuffer and no depth. The caller closes it.
     *
     * @throws IllegalStateException with the reason, if the platform has no such context
     */
    GlContext createGlContext(GlContext.Request request);

    /**
     * The Vulkan instance extensions that a surface needs.
     *
     * @throws IllegalStateException with the reason, if Vulkan cannot present here
     */
    List<String> vulkanExtensions();

    /**
     * Makes a {@code VkSurfaceKHR} on a {@code VkInstance} handle. The caller destroys it.
     *
     * @throws IllegalStateException with the reason, if Vulkan cannot present here
     */
    long createVulkanSurface(long instance);
}
