package dev.vestige.rhi.vk.internal.driver;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTValidationFeatures.VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTValidationFeatures.VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.vkCreateInstance;
import static org.lwjgl.vulkan.VK10.vkDestroyInstance;
import static org.lwjgl.vulkan.VK10.vkEnumerateInstanceLayerProperties;
import static org.lwjgl.vulkan.VK11.VK_API_VERSION_1_1;

import dev.vestige.rhi.device.BackendUnavailableException;
import dev.vestige.rhi.device.Validation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkLayerProperties;
import org.lwjgl.vulkan.VkValidationFeaturesEXT;
import org.slf4j.LoggerFactory;

/** A {@code VkInstance}, with the layers and extensions that a device's options call for. */
public final class Instance implements AutoCloseable {
    private static final String VALIDATION_LAYER = "VK_LAYER_KHRONOS_validation";

    private final VkInstance handle;
    private final boolean hasLabels;
    private final @Nullable DriverMessages messages;

    public Instance(Validation validation, List<String> windowExtensions) {
        if (Integer.compareUnsigned(VK.getInstanceVersionSupported(), VK_API_VERSION_1_1) < 0) {
            throw new BackendUnavailableException("the loader has Vulkan 1.0, and 1.1 is needed");
        }
        boolean validated = validation != Validation.ESSENTIAL && hasValidationLayer();
        Set<String> available = Extensions.ofLoader();
        hasLabels = validated || available.contains(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
        try (MemoryStack stack = stackPush()) {
            VkInstanceCreateInfo info = VkInstanceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pApplicationInfo(VkApplicationInfo.calloc(stack)
                            .sType$Default()
                            .pEngineName(stack.ASCII("Vestige"))
                            .apiVersion(VK_API_VERSION_1_1));
            List<String> extensions = new ArrayList<>(windowExtensions);
            if (hasLabels) {
                extensions.add(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
            }
            // Without this, the loader hides MoltenVK.
            if (available.contains(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME)) {
                extensions.add(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);
                info.flags(VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR);
            }
            if (validated) {
                extensions.add(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME);
                info.ppEnabledLayerNames(stack.pointers(stack.ASCII(VALIDATION_LAYER)))
                        .pNext(VkValidationFeaturesEXT.calloc(stack)
                                .sType$Default()
                                .pEnabledValidationFeatures(
                                        stack.ints(VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT)));
            }
            info.ppEnabledExtensionNames(Extensions.names(stack, extensions));
            PointerBuffer created = stack.mallocPointer(1);
            Results.require(vkCreateInstance(info, null, created), "vkCreateInstance");
            handle = new VkInstance(created.get(0), info);
        }
        try {
            messages = validated ? new DriverMessages(handle) : null;
        } catch (RuntimeException e) {
            vkDestroyInstance(handle, null);
            throw e;
        }
    }

    private static boolean hasValidationLayer() {
        int[] count = {0};
        vkEnumerateInstanceLayerProperties(count, null);
        try (VkLayerProperties.Buffer layers = VkLayerProperties.calloc(count[0])) {
            vkEnumerateInstanceLayerProperties(count, layers);
            for (VkLayerProperties layer : layers) {
                if (layer.layerNameString().equals(VALIDATION_LAYER)) {
                    return true;
                }
            }
        }
        LoggerFactory.getLogger(Instance.class)
                .warn("Vulkan calls are not checked: the layer {} is not installed.", VALIDATION_LAYER);
        return false;
    }

    public VkInstance handle() {
        return handle;
    }

    /** Whether objects and ranges of commands can be named. */
    public boolean hasLabels() {
        return hasLabels;
    }

    /** Throws the errors that the validation layer has reported since the last call. It works after closing too. */
    public void throwErrors() {
        if (messages != null) {
            messages.throwErrors();
        }
    }

    @Override
    public void close() {
        if (messages != null) {
            messages.close();
        }
        vkDestroyInstance(handle, null);
    }
}
