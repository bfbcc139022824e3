package dev.vestige.rhi.vk.internal.command;

import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
import static org.lwjgl.vulkan.VK10.vkCmdBlitImage;

import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.vk.internal.queue.Frames;
import dev.vestige.rhi.vk.internal.resource.VulkanTexture;
import org.lwjgl.vulkan.VkImageBlit;
import org.lwjgl.vulkan.VkImageSubresourceLayers;
import org.lwjgl.vulkan.VkOffset3D;

/** Stretches one image over another, filtering linearly. */
public final class Blitter {
    private final Frames frames;
    private final VkImageBlit.Buffer blit = VkImageBlit.create(1);
    private final VkImageSubresourceLayers sourceLayers = blit.srcSubresource();
    private final VkImageSubresourceLayers destinationLayers = blit.dstSubresource();
    private final VkOffset3D sourceCorner = blit.srcOffsets(1);
    private final VkOffset3D destinationCorner = blit.dstOffsets(1);

    public Blitter(Frames frames) {
        this.frames = frames;
    }

    /** Fills a level from the one before it. Both are in their transfer layouts. */
    void halve(VulkanTexture texture, int mip) {
        TextureDescriptor size = texture.descriptor();
        destinationLayers.set(VK_IMAGE_ASPECT_COLOR_BIT, mip, 0, texture.arrayLayers());
        destinationCorner.set(size.widthAt(mip), size.heightAt(mip), texture.depthAt(mip));
        blit(texture, mip - 1, texture.handle());
    }

    /** Fills a swapchain's image from level 0 of a flat texture. Both are in their transfer layouts. */
    public void stretch(VulkanTexture picture, long image, int width, int height) {
        destinationLayers.set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
        destinationCorner.set(width, height, 1);
        blit(picture, 0, image);
    }

    private void blit(VulkanTexture source, int mip, long destination) {
        TextureDescriptor size = source.descriptor();
        sourceLayers.set(VK_IMAGE_ASPECT_COLOR_BIT, mip, 0, source.arrayLayers());
        sourceCorner.set(size.widthAt(mip), size.heightAt(mip), source.depthAt(mip));
        vkCmdBlitImage(
                frames.commands(),
                source.handle(),
                VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
                destination,
                VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
                blit,
                VK_FILTER_LINEAR);
    }
}
