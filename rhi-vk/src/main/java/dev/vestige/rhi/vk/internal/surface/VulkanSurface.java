package dev.vestige.rhi.vk.internal.surface;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.VK_COLOR_SPACE_SRGB_NONLINEAR_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_IMAGE_LAYOUT_PRESENT_SRC_KHR;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.vkDeviceWaitIdle;

import dev.vestige.rhi.device.BackendUnavailableException;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.surface.Surface;
import dev.vestige.rhi.surface.SurfaceHost;
import dev.vestige.rhi.vk.internal.command.Barriers;
import dev.vestige.rhi.vk.internal.command.Blitter;
import dev.vestige.rhi.vk.internal.driver.Gpu;
import dev.vestige.rhi.vk.internal.queue.Frames;
import dev.vestige.rhi.vk.internal.resource.VulkanTexture;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/** Blits pictures to a swapchain, which it makes anew whenever the window, the pacing or the picture's encoding changes. */
public final class VulkanSurface implements Surface, AutoCloseable {
    /** The extent of a surface that takes its size from its swapchain, as on Wayland. */
    private static final int ANY_EXTENT = -1;

    private final Frames frames;
    private final Gpu gpu;
    private final Barriers barriers;
    private final Blitter blitter;
    private final SurfaceHost host;
    private final NativeSurface surface;
    private Pacing pacing = Pacing.VSYNC;
    private @Nullable Swapchain swapchain;
    private @Nullable Wish granted;

    /** What a swapchain was asked to be. The window may have given it another size. */
    private record Wish(int width, int height, Format format, Pacing pacing) {}

    public VulkanSurface(Frames frames, Barriers barriers, SurfaceHost host, NativeSurface surface) {
        this.frames = frames;
        this.barriers = barriers;
        this.host = host;
        this.surface = surface;
        gpu = frames.gpu();
        blitter = new Blitter(frames);
        // Asking now lets the automatic choice pass on to another backend.
        surface.formatLike(gpu, Format.RGBA8);
        try (MemoryStack stack = stackPush()) {
            if ((surface.capabilities(gpu, stack).supportedUsageFlags() & VK_IMAGE_USAGE_TRANSFER_DST_BIT) == 0) {
                throw new BackendUnavailableException("the window's images cannot be copied to");
            }
        }
    }

    @Override
    public int width() {
        return host.pixelWidth();
    }

    @Override
    public int height() {
        return host.pixelHeight();
    }

    @Override
    public void setPacing(Pacing pacing) {
        this.pacing = pacing;
    }

    @Override
    public void present(Texture picture) {
        // The drawing goes in a submission of its own, which does not have to wait for the display to free an image.
        frames.submit();
        if (!show((VulkanTexture) picture)) {
            show((VulkanTexture) picture);
        }
        frames.report();
    }

    /** False if the swapchain turned out to be out of date. */
    private boolean show(VulkanTexture picture) {
        Swapchain target = swapchainFor(picture.descriptor().format());
        if (target == null) {
            return true;
        }
        long image = target.acquire(frames.recording());
        if (image == VK_NULL_HANDLE) {
            return false;
        }
        barriers.transition(picture, 0, 0, 1, picture.restingLayout(), VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
        barriers.transition(image, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
        blitter.stretch(picture, image, target.width(), target.height());
        barriers.transition(image, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
        barriers.transition(picture, 0, 0, 1, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, picture.restingLayout());
        target.present(frames);
        return true;
    }

    /** Null while the window has no area. */
    private @Nullable Swapchain swapchainFor(Format format) {
        int width = width();
        int height = height();
        if (width <= 0 || height <= 0) {
            return null;
        }
        if (swapchain == null
                || swapchain.isStale()
                || granted == null
                || granted.width != width
                || granted.height != height
                || granted.format != format
                || granted.pacing != pacing) {
            close();
            granted = new Wish(width, height, format, pacing);
            swapchain = create(granted);
        }
        return swapchain;
    }

    private @Nullable Swapchain create(Wish wish) {
        try (MemoryStack stack = stackPush()) {
            VkSurfaceCapabilitiesKHR allowed = surface.capabilities(gpu, stack);
            VkExtent2D extent = allowed.currentExtent();
            if (extent.width() == ANY_EXTENT) {
                VkExtent2D least = allowed.minImageExtent();
                VkExtent2D most = allowed.maxImageExtent();
                extent.set(
                        Math.max(least.width(), Math.min(wish.width, most.width())),
                        Math.max(least.height(), Math.min(wish.height, most.height())));
            }
            if (extent.width() == 0 || extent.height() == 0) {
                return null;
            }
            int images = Math.max(3, allowed.minImageCount());
            return new Swapchain(
                    gpu,
                    VkSwapchainCreateInfoKHR.calloc(stack)
                            .sType$Default()
                            .surface(surface.handle())
                            .minImageCount(
                                    allowed.maxImageCount() == 0 ? images : Math.min(images, allowed.maxImageCount()))
                            .imageFormat(surface.formatLike(gpu, wish.format))
                            .imageColorSpace(VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
                            .imageExtent(extent)
                            .imageArrayLayers(1)
                            .imageUsage(VK_IMAGE_USAGE_TRANSFER_DST_BIT)
                            .preTransform(
                                    (allowed.supportedTransforms() & VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR) != 0
                                            ? VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR
                                            : allowed.currentTransform())
                            // The lowest bit is "opaque", where there is that.
                            .compositeAlpha(Integer.lowestOneBit(allowed.supportedCompositeAlpha()))
                            .presentMode(surface.presentMode(gpu, wish.pacing))
                            .clipped(true));
        }
    }

    /** Destroys the swapchain, once the GPU has done with it. */
    @Override
    public void close() {
        if (swapchain != null) {
            vkDeviceWaitIdle(gpu.device());
            swapchain.close();
            swapchain = null;
        }
    }
}
