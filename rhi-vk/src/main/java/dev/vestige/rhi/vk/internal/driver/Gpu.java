package dev.vestige.rhi.vk.internal.driver;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.system.MemoryUtil.memUTF8;
import static org.lwjgl.vulkan.EXTDebugUtils.vkSetDebugUtilsObjectNameEXT;
import static org.lwjgl.vulkan.KHRPortabilitySubset.VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_HOST_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_ERROR_TOO_MANY_OBJECTS;
import static org.lwjgl.vulkan.VK10.vkCreateDevice;
import static org.lwjgl.vulkan.VK10.vkDestroyDevice;
import static org.lwjgl.vulkan.VK10.vkGetDeviceQueue;
import static org.lwjgl.vulkan.VK11.vkGetPhysicalDeviceFeatures2;

import dev.vestige.rhi.device.DeviceLostException;
import dev.vestige.rhi.device.OutOfDeviceMemoryException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDebugUtilsObjectNameInfoEXT;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;
import org.lwjgl.vulkan.VkPhysicalDevicePortabilitySubsetFeaturesKHR;
import org.lwjgl.vulkan.VkQueue;

/** A logical device and its queue. It turns failed calls into the RHI's exceptions, and remembers being lost. */
public final class Gpu implements AutoCloseable {
    private final Instance instance;
    private final Adapter adapter;
    private final VkDevice device;
    private final VkQueue queue;
    private @Nullable String loss;

    public Gpu(Instance instance, Adapter adapter, List<String> windowExtensions) {
        this.instance = instance;
        this.adapter = adapter;
        try (MemoryStack stack = stackPush()) {
            VkDeviceCreateInfo info = VkDeviceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pQueueCreateInfos(VkDeviceQueueCreateInfo.calloc(1, stack)
                            .sType$Default()
                            .queueFamilyIndex(adapter.queueFamily())
                            .pQueuePriorities(stack.floats(1)))
                    .pEnabledFeatures(wantedOf(adapter.features(), stack));
            List<String> extensions = new ArrayList<>(windowExtensions);
            if (adapter.has(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME)) {
                extensions.add(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME);
                // On MoltenVK even comparison samplers are a feature to ask for: take all that it has.
                VkPhysicalDevicePortabilitySubsetFeaturesKHR subset =
                        VkPhysicalDevicePortabilitySubsetFeaturesKHR.calloc(stack)
                                .sType$Default();
                vkGetPhysicalDeviceFeatures2(
                        adapter.handle(),
                        VkPhysicalDeviceFeatures2.calloc(stack).sType$Default().pNext(subset));
                info.pNext(subset);
            }
            info.ppEnabledExtensionNames(Extensions.names(stack, extensions));
            PointerBuffer created = stack.mallocPointer(1);
            Results.require(vkCreateDevice(adapter.handle(), info, null, created), "vkCreateDevice");
            device = new VkDevice(created.get(0), adapter.handle(), info);
            vkGetDeviceQueue(device, adapter.queueFamily(), 0, created);
            queue = new VkQueue(created.get(0), device);
        }
    }

    private static VkPhysicalDeviceFeatures wantedOf(VkPhysicalDeviceFeatures present, MemoryStack stack) {
        return VkPhysicalDeviceFeatures.calloc(stack)
                // Nothing else stops an index from naming a vertex beyond its buffer.
                .robustBufferAccess(present.robustBufferAccess())
                .fullDrawIndexUint32(present.fullDrawIndexUint32())
                .independentBlend(present.independentBlend())
                .largePoints(present.largePoints())
                .samplerAnisotropy(present.samplerAnisotropy())
                .shaderStorageImageExtendedFormats(present.shaderStorageImageExtendedFormats())
                .textureCompressionBC(present.textureCompressionBC())
                .textureCompressionASTC_LDR(present.textureCompressionASTC_LDR())
                .textureCompressionETC2(present.textureCompressionETC2())
                .shaderClipDistance(present.shaderClipDistance());
    }

    public Instance instance() {
        return instance;
    }

    public Adapter adapter() {
        return adapter;
    }

    public VkDevice device() {
        return device;
    }

    public VkQueue queue() {
        return queue;
    }

    /** Checks a call that changes nothing if it finds no memory. Any other failure loses the device. */
    public void check(int result, String action) {
        if (result == VK_ERROR_OUT_OF_HOST_MEMORY
                || result == VK_ERROR_OUT_OF_DEVICE_MEMORY
                || result == VK_ERROR_TOO_MANY_OBJECTS) {
            throw new OutOfDeviceMemoryException(Results.describe(result, action));
        }
        checkVital(result, action);
    }

    /** Checks a call without which the recorded commands are gone, so that the device cannot go on. */
    public void checkVital(int result, String action) {
        if (result < 0) {
            lose(Results.describe(result, action));
            checkAlive();
        }
    }

    public void lose(String cause) {
        if (loss == null) {
            loss = cause;
        }
    }

    public boolean isLost() {
        return loss != null;
    }

    public void checkAlive() {
        if (loss != null) {
            throw new DeviceLostException(loss);
        }
    }

    /** Names an object for the validation layer and graphics debuggers. */
    public void name(int objectType, long object, String label) {
        if (!instance.hasLabels()) {
            return;
        }
        ByteBuffer name = memUTF8(label.replace('\0', ' '));
        try (MemoryStack stack = stackPush()) {
            vkSetDebugUtilsObjectNameEXT(
                    device,
                    VkDebugUtilsObjectNameInfoEXT.calloc(stack)
                            .sType$Default()
                            .objectType(objectType)
                            .objectHandle(object)
                            .pObjectName(name));
        } finally {
            memFree(name);
        }
    }

    @Override
    public void close() {
        vkDestroyDevice(device, null);
    }
}
