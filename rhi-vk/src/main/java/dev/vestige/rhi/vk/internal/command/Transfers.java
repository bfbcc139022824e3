package dev.vestige.rhi.vk.internal.command;

import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBufferToImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImageToBuffer;

import dev.vestige.rhi.device.OutOfDeviceMemoryException;
import dev.vestige.rhi.device.Readback;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.vk.internal.queue.Frames;
import dev.vestige.rhi.vk.internal.resource.CopiedRange;
import dev.vestige.rhi.vk.internal.resource.Memory;
import dev.vestige.rhi.vk.internal.resource.VulkanBuffer;
import dev.vestige.rhi.vk.internal.resource.VulkanTexture;
import java.nio.ByteBuffer;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkExtent3D;
import org.lwjgl.vulkan.VkImageCopy;
import org.lwjgl.vulkan.VkImageSubresourceLayers;
import org.lwjgl.vulkan.VkOffset3D;

/** Records uploads, copies and readbacks. Each finds its memory first, so that one that finds none has recorded nothing. */
final class Transfers {
    private static final int SOURCE = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
    private static final int DESTINATION = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;

    private final Frames frames;
    private final Memory memory;
    private final Staging staging;
    private final Barriers barriers;
    private final Blitter blitter;
    private final VkBufferCopy.Buffer bytes = VkBufferCopy.create(1);
    private final VkBufferImageCopy.Buffer rows = VkBufferImageCopy.create(1);
    private final Place rowsPlace = new Place(rows.imageSubresource(), rows.imageOffset(), rows.imageExtent());
    private final VkImageCopy.Buffer texels = VkImageCopy.create(1);
    private final Place sourcePlace = new Place(texels.srcSubresource(), texels.srcOffset(), texels.extent());
    private final Place destinationPlace = new Place(texels.dstSubresource(), texels.dstOffset(), texels.extent());

    /** The fields of a copy that say where in an image it happens. They are kept, as each is an object to LWJGL. */
    private record Place(VkImageSubresourceLayers layers, VkOffset3D offset, VkExtent3D extent) {}

    Transfers(Frames frames, Memory memory, Staging staging, Barriers barriers) {
        this.frames = frames;
        this.memory = memory;
        this.staging = staging;
        this.barriers = barriers;
        blitter = new Blitter(frames);
    }

    void write(VulkanBuffer buffer, int offset, ByteBuffer data) {
        int size = data.remaining();
        long staged = staging.put(data, size);
        barriers.beforeCopy(buffer, offset, size, CopiedRange.Use.WRITE);
        copyBytes(staging.buffer(), staged, buffer.handle(), offset, size);
    }

    void copy(VulkanBuffer source, int sourceOffset, VulkanBuffer destination, int destinationOffset, int size) {
        barriers.beforeCopy(source, sourceOffset, destination, destinationOffset, size);
        copyBytes(source.handle(), sourceOffset, destination.handle(), destinationOffset, size);
    }

    Readback read(VulkanBuffer buffer, int offset, int size) {
        VulkanReadback readback = frames.adopt(new VulkanReadback(frames, memory, buffer.label(), size));
        barriers.beforeCopy(buffer, offset, size, CopiedRange.Use.READ);
        copyBytes(buffer.handle(), offset, readback.buffer(), 0, size);
        barriers.afterReadback();
        return readback;
    }

    private void copyBytes(long source, long sourceOffset, long destination, int destinationOffset, int size) {
        bytes.srcOffset(sourceOffset).dstOffset(destinationOffset).size(size);
        vkCmdCopyBuffer(frames.commands(), source, destination, bytes);
    }

    void write(VulkanTexture texture, TextureRegion region, ByteBuffer data) {
        rows.bufferOffset(staging.put(data, bytesIn(texture, region)));
        enter(rowsPlace, texture, region, DESTINATION);
        vkCmdCopyBufferToImage(frames.commands(), staging.buffer(), texture.handle(), DESTINATION, rows);
        leave(rowsPlace, texture, DESTINATION);
    }

    void copy(VulkanTexture source, TextureRegion from, VulkanTexture destination, TextureRegion to) {
        enter(sourcePlace, source, from, SOURCE);
        enter(destinationPlace, destination, to, DESTINATION);
        vkCmdCopyImage(frames.commands(), source.handle(), SOURCE, destination.handle(), DESTINATION, texels);
        leave(sourcePlace, source, SOURCE);
        leave(destinationPlace, destination, DESTINATION);
    }

    Readback read(VulkanTexture texture, TextureRegion region) {
        VulkanReadback readback =
                frames.adopt(new VulkanReadback(frames, memory, texture.label(), bytesIn(texture, region)));
        rows.bufferOffset(0);
        enter(rowsPlace, texture, region, SOURCE);
        vkCmdCopyImageToBuffer(frames.commands(), texture.handle(), SOURCE, readback.buffer(), rows);
        leave(rowsPlace, texture, SOURCE);
        barriers.afterReadback();
        return readback;
    }

    void generateMipmaps(VulkanTexture texture) {
        int layers = texture.arrayLayers();
        int resting = texture.restingLayout();
        int last = texture.descriptor().mipLevels() - 1;
        barriers.transition(texture, 0, 0, layers, resting, SOURCE);
        for (int mip = 1; mip <= last; mip++) {
            barriers.transition(texture, mip, 0, layers, resting, DESTINATION);
            blitter.halve(texture, mip);
            barriers.transition(texture, mip, 0, layers, DESTINATION, SOURCE);
        }
        for (int mip = 0; mip <= last; mip++) {
            barriers.transition(texture, mip, 0, layers, SOURCE, resting);
        }
    }

    private static int bytesIn(VulkanTexture texture, TextureRegion region) {
        long size = texture.descriptor().format().bytes(region.width(), region.height());
        if (size > Integer.MAX_VALUE) {
            throw new OutOfDeviceMemoryException("texture '" + texture.label() + "': the " + size + " bytes of "
                    + region + " exceed a buffer's " + Integer.MAX_VALUE);
        }
        return (int) size;
    }

    /** Points a copy at a region, and brings that to a transfer layout. */
    private void enter(Place place, VulkanTexture texture, TextureRegion region, int layout) {
        int arrayLayer = texture.isVolume() ? 0 : region.layer();
        place.layers.set(texture.aspects(), region.mip(), arrayLayer, 1);
        place.offset.set(region.x(), region.y(), texture.isVolume() ? region.layer() : 0);
        place.extent.set(region.width(), region.height(), 1);
        barriers.transition(texture, region.mip(), arrayLayer, 1, texture.restingLayout(), layout);
    }

    private void leave(Place place, VulkanTexture texture, int layout) {
        barriers.transition(
                texture, place.layers.mipLevel(), place.layers.baseArrayLayer(), 1, layout, texture.restingLayout());
    }
}
