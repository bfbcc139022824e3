package dev.vestige.rhi.vk.internal.surface;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSwapchain.VK_ERROR_OUT_OF_DATE_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_SUBOPTIMAL_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkAcquireNextImageKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkCreateSwapchainKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkDestroySwapchainKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkGetSwapchainImagesKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkQueuePresentKHR;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_TRANSFER_BIT;
import static org.lwjgl.vulkan.VK10.vkCreateSemaphore;
import static org.lwjgl.vulkan.VK10.vkDestroySemaphore;

import dev.vestige.rhi.vk.internal.driver.Gpu;
import dev.vestige.rhi.vk.internal.queue.Frames;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkPresentInfoKHR;
import org.lwjgl.vulkan.VkSemaphoreCreateInfo;
import org.lwjgl.vulkan.VkSubmitInfo;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/** A window's images, at one size, format and pacing. */
final class Swapchain implements AutoCloseable {
    private static final long FOREVER = -1;

    private final Gpu gpu;
    private final int width;
    private final int height;
    private final LongBuffer handle = BufferUtils.createLongBuffer(1);
    private final IntBuffer index = BufferUtils.createIntBuffer(1);
    private final LongBuffer acquired = BufferUtils.createLongBuffer(1);
    private final LongBuffer drawn = BufferUtils.createLongBuffer(1);
    private final IntBuffer waitingStage = BufferUtils.createIntBuffer(1).put(0, VK_PIPELINE_STAGE_TRANSFER_BIT);
    private final VkSubmitInfo submission = VkSubmitInfo.create()
            .sType$Default()
            .waitSemaphoreCount(1)
            .pWaitSemaphores(acquired)
            .pWaitDstStageMask(waitingStage)
            .pSignalSemaphores(drawn);
    private final VkPresentInfoKHR presentation = VkPresentInfoKHR.create()
            .sType$Default()
            .pWaitSemaphores(drawn)
            .swapchainCount(1)
            .pSwapchains(handle)
            .pImageIndices(index);

    /** One for each submission in the ring: it is free again once that submission has been waited for. */
    private final long[] acquiredSemaphores = new long[Frames.RING];

    /** One for each image: it is free again only once that image has been acquired again. */
    private long[] drawnSemaphores = {};

    private long[] images = {};
    private boolean stale;

    Swapchain(Gpu gpu, VkSwapchainCreateInfoKHR info) {
        this.gpu = gpu;
        width = info.imageExtent().width();
        height = info.imageExtent().height();
        gpu.check(vkCreateSwapchainKHR(gpu.device(), info, null, handle), "making the swapchain");
        try {
            int[] count = {0};
            gpu.check(vkGetSwapchainImagesKHR(gpu.device(), handle.get(0), count, null), "listing the window's images");
            images = new long[count[0]];
            gpu.check(
                    vkGetSwapchainImagesKHR(gpu.device(), handle.get(0), count, images), "listing the window's images");
            drawnSemaphores = new long[images.length];
            createSemaphores(drawnSemaphores);
            createSemaphores(acquiredSemaphores);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private void createSemaphores(long[] semaphores) {
        try (MemoryStack stack = stackPush()) {
            VkSemaphoreCreateInfo info = VkSemaphoreCreateInfo.calloc(stack).sType$Default();
            long[] created = {0};
            for (int i = 0; i < semaphores.length; i++) {
                gpu.check(vkCreateSemaphore(gpu.device(), info, null, created), "making a semaphore");
                semaphores[i] = created[0];
            }
        }
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    /** Whether the window has changed so that this should be made anew. */
    boolean isStale() {
        return stale;
    }

    /** The next image, for the submission with this serial to fill, or {@code VK_NULL_HANDLE} if this is out of date. */
    long acquire(long serial) {
        acquired.put(0, acquiredSemaphores[(int) (serial % Frames.RING)]);
        int result =
                vkAcquireNextImageKHR(gpu.device(), handle.get(0), FOREVER, acquired.get(0), VK_NULL_HANDLE, index);
        if (!succeeded(result, "acquiring the window's image")) {
            return VK_NULL_HANDLE;
        }
        drawn.put(0, drawnSemaphores[index.get(0)]);
        return images[index.get(0)];
    }

    /** Submits the commands that fill the acquired image, and shows it. */
    void present(Frames frames) {
        frames.submit(submission);
        succeeded(vkQueuePresentKHR(gpu.queue(), presentation), "presenting");
    }

    private boolean succeeded(int result, String action) {
        stale |= result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_SUBOPTIMAL_KHR;
        if (result == VK_ERROR_OUT_OF_DATE_KHR) {
            return false;
        }
        gpu.checkVital(result, action);
        return true;
    }

    /** The GPU must be idle. */
    @Override
    public void close() {
        vkDestroySwapchainKHR(gpu.device(), handle.get(0), null);
        for (long semaphore : drawnSemaphores) {
            vkDestroySemaphore(gpu.device(), semaphore, null);
        }
        for (long semaphore : acquiredSemaphores) {
            vkDestroySemaphore(gpu.device(), semaphore, null);
        }
    }
}
