package dev.vestige.rhi.vk.internal.resource;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_DEDICATED_MEMORY_BIT;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_MAPPED_BIT;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATOR_CREATE_EXTERNALLY_SYNCHRONIZED_BIT;
import static org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO;
import static org.lwjgl.util.vma.Vma.vmaCreateAllocator;
import static org.lwjgl.util.vma.Vma.vmaCreateBuffer;
import static org.lwjgl.util.vma.Vma.vmaCreateImage;
import static org.lwjgl.util.vma.Vma.vmaDestroyAllocator;
import static org.lwjgl.util.vma.Vma.vmaDestroyBuffer;
import static org.lwjgl.util.vma.Vma.vmaDestroyImage;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSIENT_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_MAX_MEMORY_HEAPS;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_LAZILY_ALLOCATED_BIT;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_IMAGE;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceMemoryProperties;
import static org.lwjgl.vulkan.VK11.VK_API_VERSION_1_1;
import static org.lwjgl.vulkan.VK11.vkGetPhysicalDeviceProperties2;

import dev.vestige.rhi.device.OutOfDeviceMemoryException;
import dev.vestige.rhi.vk.internal.driver.Gpu;
import dev.vestige.rhi.vk.internal.queue.Frames;
import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.util.vma.VmaAllocatorCreateInfo;
import org.lwjgl.util.vma.VmaVulkanFunctions;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceMaintenance3Properties;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties2;

/** Buffers and images together with their memory, from the Vulkan Memory Allocator. */
public final class Memory implements AutoCloseable {
    private final Gpu gpu;
    private final Frames frames;
    private final long allocator;
    private final long largestAllocation;

    /**
     * A buffer or an image.
     *
     * @param handle its Vulkan handle
     * @param allocation the allocator's handle of its memory
     * @param address where the host sees it, or 0
     */
    public record Block(long handle, long allocation, long address) {}

    /** Who reads and writes a buffer. */
    public enum Access {
        DEVICE(0),
        HOST_WRITES(VMA_ALLOCATION_CREATE_MAPPED_BIT | VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT),
        HOST_READS(VMA_ALLOCATION_CREATE_MAPPED_BIT | VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT);

        private final int flags;

        Access(int flags) {
            this.flags = flags;
        }
    }

    public Memory(Frames frames) {
        this.frames = frames;
        gpu = frames.gpu();
        VkPhysicalDevice physical = gpu.adapter().handle();
        try (MemoryStack stack = stackPush()) {
            VkPhysicalDeviceMaintenance3Properties sizes =
                    VkPhysicalDeviceMaintenance3Properties.calloc(stack).sType$Default();
            vkGetPhysicalDeviceProperties2(
                    physical,
                    VkPhysicalDeviceProperties2.calloc(stack).sType$Default().pNext(sizes));
            largestAllocation = sizes.maxMemoryAllocationSize() < 0 ? Long.MAX_VALUE : sizes.maxMemoryAllocationSize();
            // Software drivers go on handing out memory beyond their heaps, until the system kills the process.
            VkPhysicalDeviceMemoryProperties memory = VkPhysicalDeviceMemoryProperties.calloc(stack);
            vkGetPhysicalDeviceMemoryProperties(physical, memory);
            LongBuffer heapSizes = stack.callocLong(VK_MAX_MEMORY_HEAPS);
            for (int heap = 0; heap < memory.memoryHeapCount(); heap++) {
                heapSizes.put(heap, memory.memoryHeaps(heap).size());
            }
            VmaAllocatorCreateInfo info = VmaAllocatorCreateInfo.calloc(stack)
                    .flags(VMA_ALLOCATOR_CREATE_EXTERNALLY_SYNCHRONIZED_BIT)
                    .vulkanApiVersion(VK_API_VERSION_1_1)
                    .instance(gpu.instance().handle())
                    .physicalDevice(physical)
                    .device(gpu.device())
                    .pHeapSizeLimit(heapSizes)
                    .pVulkanFunctions(
                            VmaVulkanFunctions.calloc(stack).set(gpu.instance().handle(), gpu.device()));
            PointerBuffer created = stack.mallocPointer(1);
            gpu.check(vmaCreateAllocator(info, created), "starting the allocator");
            allocator = created.get(0);
        }
    }

    /** Makes a buffer. What the host maps is coherent, so it needs no flushing. */
    public Block buffer(String label, long size, int usage, Access access) {
        try (MemoryStack stack = stackPush()) {
            VkBufferCreateInfo info =
                    VkBufferCreateInfo.calloc(stack).sType$Default().size(size).usage(usage);
            VmaAllocationCreateInfo wanted = VmaAllocationCreateInfo.calloc(stack)
                    .usage(VMA_MEMORY_USAGE_AUTO)
                    .flags(access.flags)
                    .requiredFlags(access == Access.DEVICE ? 0 : VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
            Block block = allocate(
                    "buffer '" + label + "'",
                    size,
                    (handle, allocation, made) -> vmaCreateBuffer(allocator, info, wanted, handle, allocation, made));
            gpu.name(VK_OBJECT_TYPE_BUFFER, block.handle(), label);
            return block;
        }
    }

    /** Makes an image of about this size. A transient one takes no memory where the GPU can keep it in its tiles. */
    Block image(String label, long size, VkImageCreateInfo info) {
        try (MemoryStack stack = stackPush()) {
            VmaAllocationCreateInfo wanted =
                    VmaAllocationCreateInfo.calloc(stack).usage(VMA_MEMORY_USAGE_AUTO);
            if ((info.usage() & VK_IMAGE_USAGE_TRANSIENT_ATTACHMENT_BIT) != 0) {
                wanted.flags(VMA_ALLOCATION_CREATE_DEDICATED_MEMORY_BIT)
                        .preferredFlags(VK_MEMORY_PROPERTY_LAZILY_ALLOCATED_BIT);
            }
            Block block = allocate(
                    "texture '" + label + "'",
                    size,
                    (handle, allocation, made) -> vmaCreateImage(allocator, info, wanted, handle, allocation, made));
            gpu.name(VK_OBJECT_TYPE_IMAGE, block.handle(), label);
            return block;
        }
    }

    private interface Creation {
        int attempt(LongBuffer handle, PointerBuffer allocation, VmaAllocationInfo made);
    }

    private Block allocate(String what, long size, Creation creation) {
        // Drivers are not all careful with sizes that could never fit.
        if (size > largestAllocation) {
            throw new OutOfDeviceMemoryException(
                    what + ": " + size + " bytes exceed this device's largest allocation of " + largestAllocation);
        }
        try (MemoryStack stack = stackPush()) {
            LongBuffer handle = stack.mallocLong(1);
            PointerBuffer allocation = stack.mallocPointer(1);
            VmaAllocationInfo made = VmaAllocationInfo.calloc(stack);
            int result = creation.attempt(handle, allocation, made);
            if (result == VK_ERROR_OUT_OF_DEVICE_MEMORY) {
                frames.awaitSubmitted();
                result = creation.attempt(handle, allocation, made);
            }
            gpu.check(result, "making " + what + " of " + size + " bytes");
            return new Block(handle.get(0), allocation.get(0), made.pMappedData());
        }
    }

    public void destroyBuffer(Block buffer) {
        vmaDestroyBuffer(allocator, buffer.handle(), buffer.allocation());
    }

    void destroyImage(Block image) {
        vmaDestroyImage(allocator, image.handle(), image.allocation());
    }

    @Override
    public void close() {
        vmaDestroyAllocator(allocator);
    }
}
