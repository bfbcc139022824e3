package dev.vestige.rhi.vk.internal.resource;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;

import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.vk.internal.queue.Frames;
import dev.vestige.rhi.vk.internal.queue.VulkanResource;

/** A buffer in device memory. The host reaches it only through copies. */
public final class VulkanBuffer extends VulkanResource implements Buffer {
    private final BufferDescriptor descriptor;
    private final Memory memory;
    private final Memory.Block block;
    private final CopiedRange copied = new CopiedRange();

    public VulkanBuffer(Frames frames, Memory memory, BufferDescriptor descriptor) {
        super(frames, descriptor.label());
        this.descriptor = descriptor;
        this.memory = memory;
        int flags = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
        for (BufferUsage usage : descriptor.usages()) {
            flags |= switch (usage) {
                case VERTEX -> VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
                case INDEX -> VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
                case UNIFORM -> VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
                case STORAGE -> VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
            };
        }
        block = memory.buffer(descriptor.label(), descriptor.size(), flags, Memory.Access.DEVICE);
    }

    @Override
    public BufferDescriptor descriptor() {
        return descriptor;
    }

    public long handle() {
        return block.handle();
    }

    public CopiedRange copied() {
        return copied;
    }

    @Override
    protected void destroy() {
        memory.destroyBuffer(block);
    }
}
