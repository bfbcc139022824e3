package dev.vestige.rhi.vk.internal.driver;

import static org.lwjgl.vulkan.VK10.vkEnumerateDeviceExtensionProperties;
import static org.lwjgl.vulkan.VK10.vkEnumerateInstanceExtensionProperties;

import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkPhysicalDevice;

/** Lists of extensions, which are too long for LWJGL's stack. */
final class Extensions {
    private Extensions() {}

    static Set<String> ofLoader() {
        return list((count, into) -> vkEnumerateInstanceExtensionProperties((ByteBuffer) null, count, into));
    }

    static Set<String> of(VkPhysicalDevice device) {
        return list((count, into) -> vkEnumerateDeviceExtensionProperties(device, (ByteBuffer) null, count, into));
    }

    static PointerBuffer names(MemoryStack stack, List<String> extensions) {
        PointerBuffer names = stack.mallocPointer(extensions.size());
        for (String extension : extensions) {
            names.put(stack.ASCII(extension));
        }
        return names.flip();
    }

    private interface Enumerator {
        int enumerate(int[] count, VkExtensionProperties.@Nullable Buffer into);
    }

    private static Set<String> list(Enumerator enumerator) {
        int[] count = {0};
        Results.require(enumerator.enumerate(count, null), "listing extensions");
        Set<String> names = new HashSet<>();
        try (VkExtensionProperties.Buffer extensions = VkExtensionProperties.calloc(count[0])) {
            Results.require(enumerator.enumerate(count, extensions), "listing extensions");
            for (VkExtensionProperties extension : extensions) {
                names.add(extension.extensionNameString());
            }
        }
        return names;
    }
}
