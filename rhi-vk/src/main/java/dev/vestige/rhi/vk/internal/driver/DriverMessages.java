package dev.vestige.rhi.vk.internal.driver;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.vkCreateDebugUtilsMessengerEXT;
import static org.lwjgl.vulkan.EXTDebugUtils.vkDestroyDebugUtilsMessengerEXT;
import static org.lwjgl.vulkan.VK10.VK_FALSE;

import dev.vestige.rhi.device.Rule;
import dev.vestige.rhi.device.ValidationException;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.lwjgl.vulkan.VkInstance;
import org.slf4j.LoggerFactory;

/** Listens to the validation layer. Its errors are kept for later, since an exception cannot pass through the driver. */
final class DriverMessages implements AutoCloseable {
    private static final int MOST_KEPT = 8;

    private final VkInstance instance;
    private final VkDebugUtilsMessengerCallbackEXT callback;
    private final long messenger;
    private final List<String> errors = new ArrayList<>();

    DriverMessages(VkInstance instance) {
        this.instance = instance;
        callback = VkDebugUtilsMessengerCallbackEXT.create((severity, types, data, user) -> {
            receive(
                    severity,
                    String.valueOf(
                            VkDebugUtilsMessengerCallbackDataEXT.create(data).pMessageString()));
            return VK_FALSE;
        });
        try (MemoryStack stack = stackPush()) {
            VkDebugUtilsMessengerCreateInfoEXT info = VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
                    .sType$Default()
                    .messageSeverity(VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT
                            | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
                    .messageType(VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT)
                    .pfnUserCallback(callback);
            long[] created = {0};
            Results.require(vkCreateDebugUtilsMessengerEXT(instance, info, null, created), "listening to the layers");
            messenger = created[0];
        } catch (RuntimeException e) {
            callback.free();
            throw e;
        }
    }

    /** A driver may call from threads of its own. */
    private synchronized void receive(int severity, String message) {
        if (severity != VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT) {
            LoggerFactory.getLogger(DriverMessages.class).warn("{}", message);
        } else if (errors.size() < MOST_KEPT) {
            errors.add(message);
        }
    }

    synchronized void throwErrors() {
        if (!errors.isEmpty()) {
            String report = String.join("\n", errors);
            errors.clear();
            throw new ValidationException(Rule.DRIVER_MESSAGE, report);
        }
    }

    @Override
    public void close() {
        vkDestroyDebugUtilsMessengerEXT(instance, messenger, null);
        callback.free();
    }
}
