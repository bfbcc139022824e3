package dev.vestige.rhi.vk.internal.queue;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_POOL_CREATE_TRANSIENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.vkAllocateCommandBuffers;
import static org.lwjgl.vulkan.VK10.vkBeginCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkCreateCommandPool;
import static org.lwjgl.vulkan.VK10.vkCreateFence;
import static org.lwjgl.vulkan.VK10.vkDestroyCommandPool;
import static org.lwjgl.vulkan.VK10.vkDestroyFence;
import static org.lwjgl.vulkan.VK10.vkEndCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkGetFenceStatus;
import static org.lwjgl.vulkan.VK10.vkQueueSubmit;
import static org.lwjgl.vulkan.VK10.vkResetCommandPool;
import static org.lwjgl.vulkan.VK10.vkResetFences;
import static org.lwjgl.vulkan.VK10.vkWaitForFences;

import dev.vestige.rhi.vk.internal.driver.Gpu;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkSubmitInfo;

/** One submission's command buffers, and the resources that were closed while it was recorded. It is used over and over. */
final class Frame implements AutoCloseable {
    private static final long FOREVER = -1;

    private final Gpu gpu;
    private final long pool;
    private final LongBuffer fence = BufferUtils.createLongBuffer(1);
    private final VkCommandBuffer setup;
    private final VkCommandBuffer commands;
    private final List<VulkanResource> closed = new ArrayList<>();
    private final VkCommandBufferBeginInfo once =
            VkCommandBufferBeginInfo.create().sType$Default().flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
    private final PointerBuffer begun = BufferUtils.createPointerBuffer(2);
    private boolean setupBegun;
    private boolean commandsBegun;

    Frame(Gpu gpu) {
        this.gpu = gpu;
        VkDevice device = gpu.device();
        long[] createdPool = {0};
        try (MemoryStack stack = stackPush()) {
            VkCommandPoolCreateInfo poolInfo = VkCommandPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK_COMMAND_POOL_CREATE_TRANSIENT_BIT)
                    .queueFamilyIndex(gpu.adapter().queueFamily());
            gpu.check(vkCreateCommandPool(device, poolInfo, null, createdPool), "making a command pool");
            pool = createdPool[0];
            VkCommandBufferAllocateInfo two = VkCommandBufferAllocateInfo.calloc(stack)
                    .sType$Default()
                    .commandPool(pool)
                    .commandBufferCount(2);
            PointerBuffer buffers = stack.mallocPointer(2);
            gpu.check(vkAllocateCommandBuffers(device, two, buffers), "making command buffers");
            setup = new VkCommandBuffer(buffers.get(0), device);
            commands = new VkCommandBuffer(buffers.get(1), device);
            VkFenceCreateInfo fenceInfo = VkFenceCreateInfo.calloc(stack).sType$Default();
            gpu.check(vkCreateFence(device, fenceInfo, null, fence), "making a fence");
        } catch (RuntimeException e) {
            vkDestroyCommandPool(device, createdPool[0], null);
            throw e;
        }
    }

    VkCommandBuffer setup() {
        if (!setupBegun) {
            gpu.check(vkBeginCommandBuffer(setup, once), "beginning commands");
            setupBegun = true;
        }
        return setup;
    }

    VkCommandBuffer commands() {
        if (!commandsBegun) {
            gpu.check(vkBeginCommandBuffer(commands, once), "beginning commands");
            commandsBegun = true;
        }
        return commands;
    }

    void destroyWhenDone(VulkanResource resource) {
        closed.add(resource);
    }

    boolean isEmpty() {
        return !setupBegun && !commandsBegun && closed.isEmpty();
    }

    /** Adds the command buffers to a submission that has its semaphores, and queues it. */
    void submit(VkSubmitInfo submission) {
        begun.clear();
        if (setupBegun) {
            gpu.checkVital(vkEndCommandBuffer(setup), "recording commands");
            begun.put(setup);
        }
        if (commandsBegun) {
            gpu.checkVital(vkEndCommandBuffer(commands), "recording commands");
            begun.put(commands);
        }
        gpu.checkVital(
                vkQueueSubmit(gpu.queue(), submission.pCommandBuffers(begun.flip()), fence.get(0)), "submitting");
    }

    boolean isDone() {
        int status = vkGetFenceStatus(gpu.device(), fence.get(0));
        gpu.checkVital(status, "polling the GPU");
        return status == VK_SUCCESS;
    }

    /** Waits until the GPU has done the submission, and makes this frame empty again. */
    void retire() {
        gpu.checkVital(vkWaitForFences(gpu.device(), fence, true, FOREVER), "waiting for the GPU");
        gpu.checkVital(vkResetFences(gpu.device(), fence), "resetting a fence");
        gpu.checkVital(vkResetCommandPool(gpu.device(), pool, 0), "resetting commands");
        setupBegun = false;
        commandsBegun = false;
        destroyClosed();
    }

    void destroyClosed() {
        for (int i = 0; i < closed.size(); i++) {
            closed.get(i).destroy();
        }
        closed.clear();
    }

    @Override
    public void close() {
        vkDestroyCommandPool(gpu.device(), pool, null);
        vkDestroyFence(gpu.device(), fence.get(0), null);
    }
}
