package dev.vestige.rhi.vk.internal.command;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_QUERY_POOL;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUERY_RESULT_64_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUERY_RESULT_WAIT_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUERY_TYPE_TIMESTAMP;
import static org.lwjgl.vulkan.VK10.vkCmdResetQueryPool;
import static org.lwjgl.vulkan.VK10.vkCmdWriteTimestamp;
import static org.lwjgl.vulkan.VK10.vkCreateQueryPool;
import static org.lwjgl.vulkan.VK10.vkDestroyQueryPool;
import static org.lwjgl.vulkan.VK10.vkGetQueryPoolResults;

import dev.vestige.rhi.device.Timestamp;
import dev.vestige.rhi.vk.internal.queue.Frames;
import dev.vestige.rhi.vk.internal.queue.VulkanResource;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkQueryPoolCreateInfo;

/** A pool of one timestamp query. */
public final class VulkanTimestamp extends VulkanResource implements Timestamp {
    private final long pool;
    private final long validBits;
    private final double nanosPerTick;
    private final long[] ticks = {0};
    private long serial;

    public VulkanTimestamp(Frames frames, String label) {
        super(frames, label);
        validBits = -1L >>> (Long.SIZE - gpu.adapter().timestampBits());
        nanosPerTick = gpu.adapter().properties().limits().timestampPeriod();
        try (MemoryStack stack = stackPush()) {
            VkQueryPoolCreateInfo info = VkQueryPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .queryType(VK_QUERY_TYPE_TIMESTAMP)
                    .queryCount(1);
            long[] created = {0};
            gpu.check(vkCreateQueryPool(gpu.device(), info, null, created), "making timestamp '" + label + "'");
            pool = created[0];
        }
        gpu.name(VK_OBJECT_TYPE_QUERY_POOL, pool, label);
    }

    void write() {
        vkCmdResetQueryPool(frames.commands(), pool, 0, 1);
        vkCmdWriteTimestamp(frames.commands(), VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, pool, 0);
        serial = frames.recording();
    }

    @Override
    public boolean isReady() {
        return frames.isDone(serial);
    }

    @Override
    public long awaitNanos() {
        frames.await(serial);
        int flags = VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT;
        gpu.check(vkGetQueryPoolResults(gpu.device(), pool, 0, 1, ticks, Long.BYTES, flags), "reading a timestamp");
        return Math.round((double) (ticks[0] & validBits) * nanosPerTick);
    }

    @Override
    protected void destroy() {
        vkDestroyQueryPool(gpu.device(), pool, null);
    }
}
