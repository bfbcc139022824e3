package dev.vestige.rhi.vk.internal.command;

import static org.lwjgl.vulkan.KHRSwapchain.VK_IMAGE_LAYOUT_PRESENT_SRC_KHR;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_HOST_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_INPUT_ATTACHMENT_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_MEMORY_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_MEMORY_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_SHADER_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_TRANSFER_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_TRANSFER_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_DEPENDENCY_BY_REGION_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_ALL_GRAPHICS_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_HOST_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_TRANSFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_FAMILY_IGNORED;
import static org.lwjgl.vulkan.VK10.vkCmdPipelineBarrier;

import dev.vestige.rhi.vk.internal.pass.PassBuilder;
import dev.vestige.rhi.vk.internal.queue.Frames;
import dev.vestige.rhi.vk.internal.resource.CopiedRange;
import dev.vestige.rhi.vk.internal.resource.VulkanBuffer;
import dev.vestige.rhi.vk.internal.resource.VulkanTexture;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.lwjgl.vulkan.VkMemoryBarrier;

/**
 * Orders the command stream. Buffers and storage textures are covered by one memory barrier wherever the kind of work changes;
 * other textures by the changes of layout around copies, and by the dependencies of passes.
 */
public final class Barriers {
    private static final int ANY_ACCESS = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT;

    /** What last touched buffers. */
    private enum Work {
        COPY(VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_WRITE_BIT),
        DRAW(VK_PIPELINE_STAGE_ALL_GRAPHICS_BIT, 0),
        DISPATCH(VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_ACCESS_SHADER_WRITE_BIT);

        private final int stages;
        private final int writes;

        Work(int stages, int writes) {
            this.stages = stages;
            this.writes = writes;
        }
    }

    private final Frames frames;
    private final VkMemoryBarrier.Buffer memory = VkMemoryBarrier.create(1).sType$Default();
    private final VkImageMemoryBarrier.Buffer image = VkImageMemoryBarrier.create(1)
            .sType$Default()
            .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
            .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED);
    private final VkImageSubresourceRange range = image.subresourceRange();
    private Work last = Work.COPY;
    private long count;

    public Barriers(Frames frames) {
        this.frames = frames;
    }

    /** Passes only read buffers, so one need not wait for another. */
    void beforePass() {
        if (last != Work.DRAW) {
            changeTo(Work.DRAW);
        }
    }

    void beforeDispatch() {
        changeTo(Work.DISPATCH);
    }

    /** Comes before a copy to or from a buffer. */
    void beforeCopy(VulkanBuffer buffer, int offset, int size, CopiedRange.Use use) {
        if (last != Work.COPY || buffer.copied().conflicts(count, offset, size, use)) {
            changeTo(Work.COPY);
        }
        buffer.copied().add(count, offset, size, use);
    }

    /** Comes before a copy between two buffers. */
    void beforeCopy(VulkanBuffer source, int sourceOffset, VulkanBuffer destination, int destinationOffset, int size) {
        beforeCopy(source, sourceOffset, size, CopiedRange.Use.READ);
        beforeCopy(destination, destinationOffset, size, CopiedRange.Use.WRITE);
        // A barrier for the destination comes before this copy too, so the source is noted as read after it.
        source.copied().add(count, sourceOffset, size, CopiedRange.Use.READ);
    }

    private void changeTo(Work next) {
        memory(last.stages, last.writes, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, ANY_ACCESS, 0);
        last = next;
        count++;
    }

    /** Lets the host read what the copies so far have written. */
    void afterReadback() {
        memory(
                VK_PIPELINE_STAGE_TRANSFER_BIT,
                VK_ACCESS_TRANSFER_WRITE_BIT,
                VK_PIPELINE_STAGE_HOST_BIT,
                VK_ACCESS_HOST_READ_BIT,
                0);
    }

    /** Separates two draws of a subpass, of which one reads an attachment that the other may write. */
    void betweenDraws() {
        memory(
                PassBuilder.IN_PLACE_STAGES,
                VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT,
                PassBuilder.IN_PLACE_STAGES,
                VK_ACCESS_INPUT_ATTACHMENT_READ_BIT,
                VK_DEPENDENCY_BY_REGION_BIT);
    }

    private void memory(int earlierStages, int writes, int laterStages, int accesses, int flags) {
        memory.srcAccessMask(writes).dstAccessMask(accesses);
        vkCmdPipelineBarrier(frames.commands(), earlierStages, laterStages, flags, memory, null, null);
    }

    /** Brings a new texture to its resting layout, before all the commands that are being recorded. */
    public void initialise(VulkanTexture texture) {
        range.set(texture.aspects(), 0, texture.descriptor().mipLevels(), 0, texture.arrayLayers());
        transition(frames.setup(), texture.handle(), VK_IMAGE_LAYOUT_UNDEFINED, texture.restingLayout());
    }

    /** Changes the layout of some array layers of one level. */
    public void transition(VulkanTexture texture, int mip, int layer, int layers, int from, int to) {
        range.set(texture.aspects(), mip, 1, layer, layers);
        transition(frames.commands(), texture.handle(), from, to);
    }

    /** Changes the layout of a swapchain's image. */
    public void transition(long swapchainImage, int from, int to) {
        range.set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1);
        transition(frames.commands(), swapchainImage, from, to);
    }

    private void transition(VkCommandBuffer commands, long handle, int from, int to) {
        image.image(handle)
                .oldLayout(from)
                .newLayout(to)
                .srcAccessMask(accessIn(from))
                .dstAccessMask(accessIn(to));
        vkCmdPipelineBarrier(commands, stagesIn(from), stagesIn(to), 0, null, null, image);
    }

    /** An undefined layout counts as a copy's, since that is the stage that waits for a swapchain's image. */
    private static int stagesIn(int layout) {
        return switch (layout) {
            case VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
                    VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
                    VK_IMAGE_LAYOUT_UNDEFINED -> VK_PIPELINE_STAGE_TRANSFER_BIT;
            default -> VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
        };
    }

    private static int accessIn(int layout) {
        return switch (layout) {
            case VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR -> 0;
            case VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL -> VK_ACCESS_TRANSFER_READ_BIT;
            case VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL -> VK_ACCESS_TRANSFER_WRITE_BIT;
            default -> ANY_ACCESS;
        };
    }
}
