package dev.vestige.rhi.vk.internal.driver;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceSupportKHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.VK_FALSE;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_A2B10G10R10_UNORM_PACK32;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_ASTC_4x4_SRGB_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_ASTC_4x4_UNORM_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B10G11R11_UFLOAT_PACK32;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_BC7_SRGB_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_BC7_UNORM_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D16_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D24_UNORM_S8_UINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D32_SFLOAT_S8_UINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_ETC2_R8G8B8A8_SRGB_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_ETC2_R8G8B8A8_UNORM_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_UINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_CPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_GRAPHICS_BIT;
import static org.lwjgl.vulkan.VK10.VK_TRUE;
import static org.lwjgl.vulkan.VK10.VK_VERSION_MAJOR;
import static org.lwjgl.vulkan.VK10.VK_VERSION_MINOR;
import static org.lwjgl.vulkan.VK10.VK_VERSION_PATCH;
import static org.lwjgl.vulkan.VK10.vkEnumeratePhysicalDevices;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceFeatures;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceFormatProperties;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceProperties;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceQueueFamilyProperties;
import static org.lwjgl.vulkan.VK11.VK_API_VERSION_1_1;

import dev.vestige.rhi.device.BackendUnavailableException;
import dev.vestige.rhi.device.DeviceInfo;
import dev.vestige.rhi.resource.Format;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkFormatProperties;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/** A physical device, with the one queue family that draws, computes and presents. */
public final class Adapter {
    private static final int NO_FAMILY = -1;

    private final VkPhysicalDevice handle;
    private final VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.create();
    private final VkPhysicalDeviceFeatures features = VkPhysicalDeviceFeatures.create();
    private final Set<String> extensions;
    private final int depthStencilFormat;
    private int queueFamily = NO_FAMILY;
    private int timestampBits;

    private Adapter(VkPhysicalDevice handle, long surface) {
        this.handle = handle;
        vkGetPhysicalDeviceProperties(handle, properties);
        vkGetPhysicalDeviceFeatures(handle, features);
        extensions = Extensions.of(handle);
        // Every GPU draws to one of these two; AMD's and Apple's lack the first.
        depthStencilFormat =
                (featuresOf(VK_FORMAT_D24_UNORM_S8_UINT) & VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT) != 0
                        ? VK_FORMAT_D24_UNORM_S8_UINT
                        : VK_FORMAT_D32_SFLOAT_S8_UINT;
        findQueueFamily(surface);
    }

    /** The best GPU that can present to a surface, or the best of all if that is {@code VK_NULL_HANDLE}. */
    public static Adapter choose(Instance instance, long surface) {
        Adapter best = null;
        List<String> refusals = new ArrayList<>();
        try (MemoryStack stack = stackPush()) {
            IntBuffer count = stack.callocInt(1);
            Results.require(vkEnumeratePhysicalDevices(instance.handle(), count, null), "listing the GPUs");
            PointerBuffer devices = stack.callocPointer(count.get(0));
            Results.require(vkEnumeratePhysicalDevices(instance.handle(), count, devices), "listing the GPUs");
            for (int i = 0; i < count.get(0); i++) {
                Adapter adapter = new Adapter(new VkPhysicalDevice(devices.get(i), instance.handle()), surface);
                String lack = adapter.lack(surface);
                if (lack != null) {
                    refusals.add(adapter.properties.deviceNameString() + " " + lack);
                } else if (best == null || rank(adapter.properties.deviceType()) > rank(best.properties.deviceType())) {
                    best = adapter;
                }
            }
        }
        if (best == null) {
            throw new BackendUnavailableException(
                    refusals.isEmpty() ? "Vulkan has no GPU" : String.join("; ", refusals));
        }
        return best;
    }

    /** How much a {@code VkPhysicalDeviceType} is wanted. */
    static int rank(int deviceType) {
        return switch (deviceType) {
            case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU -> 4;
            case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU -> 3;
            case VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU -> 2;
            case VK_PHYSICAL_DEVICE_TYPE_CPU -> 0;
            default -> 1;
        };
    }

    private void findQueueFamily(long surface) {
        int wanted = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
        try (MemoryStack stack = stackPush()) {
            IntBuffer count = stack.callocInt(1);
            vkGetPhysicalDeviceQueueFamilyProperties(handle, count, null);
            VkQueueFamilyProperties.Buffer families = VkQueueFamilyProperties.calloc(count.get(0), stack);
            vkGetPhysicalDeviceQueueFamilyProperties(handle, count, families);
            for (int i = 0; i < count.get(0); i++) {
                int[] presents = {surface == VK_NULL_HANDLE ? VK_TRUE : VK_FALSE};
                if (surface != VK_NULL_HANDLE && has(VK_KHR_SWAPCHAIN_EXTENSION_NAME)) {
                    vkGetPhysicalDeviceSurfaceSupportKHR(handle, i, surface, presents);
                }
                if ((families.get(i).queueFlags() & wanted) == wanted && presents[0] == VK_TRUE) {
                    queueFamily = i;
                    timestampBits = families.get(i).timestampValidBits();
                    return;
                }
            }
        }
    }

    private @Nullable String lack(long surface) {
        if (Integer.compareUnsigned(properties.apiVersion(), VK_API_VERSION_1_1) < 0) {
            return "has Vulkan " + version(properties.apiVersion()) + ", and 1.1 is needed";
        }
        if (queueFamily == NO_FAMILY) {
            return surface == VK_NULL_HANDLE ? "cannot draw" : "cannot draw to this window";
        }
        return null;
    }

    private static String version(int packed) {
        return VK_VERSION_MAJOR(packed) + "." + VK_VERSION_MINOR(packed) + "." + VK_VERSION_PATCH(packed);
    }

    public DeviceInfo info(String backend) {
        // Each vendor packs its driver's version in its own way, so that is left as a number.
        return new DeviceInfo(
                backend,
                properties.deviceNameString(),
                "Vulkan " + version(properties.apiVersion()) + ", driver 0x"
                        + Integer.toHexString(properties.driverVersion()),
                properties.deviceType() == VK_PHYSICAL_DEVICE_TYPE_CPU
                        ? DeviceInfo.Kind.SOFTWARE
                        : DeviceInfo.Kind.HARDWARE);
    }

    public VkPhysicalDevice handle() {
        return handle;
    }

    public VkPhysicalDeviceProperties properties() {
        return properties;
    }

    VkPhysicalDeviceFeatures features() {
        return features;
    }

    boolean has(String extension) {
        return extensions.contains(extension);
    }

    public int queueFamily() {
        return queueFamily;
    }

    /** How many of a timestamp's low bits count; 0 if there are no timestamps. */
    public int timestampBits() {
        return timestampBits;
    }

    public int maxAnisotropy() {
        return features.samplerAnisotropy() ? (int) properties.limits().maxSamplerAnisotropy() : 1;
    }

    /** Whether the GPU has the whole family of a compressed format. */
    boolean decompresses(Format format) {
        return switch (format) {
            case BC7, BC7_SRGB -> features.textureCompressionBC();
            case ASTC, ASTC_SRGB -> features.textureCompressionASTC_LDR();
            default -> features.textureCompressionETC2();
        };
    }

    int featuresOf(int vkFormat) {
        try (MemoryStack stack = stackPush()) {
            VkFormatProperties format = VkFormatProperties.calloc(stack);
            vkGetPhysicalDeviceFormatProperties(handle, vkFormat, format);
            return format.optimalTilingFeatures();
        }
    }

    /** The {@code VkFormat} that stores a format on this GPU. */
    public int format(Format format) {
        return switch (format) {
            case R8 -> VK_FORMAT_R8_UNORM;
            case RG8 -> VK_FORMAT_R8G8_UNORM;
            case RGBA8 -> VK_FORMAT_R8G8B8A8_UNORM;
            case RGBA8_SRGB -> VK_FORMAT_R8G8B8A8_SRGB;
            case RGB10A2 -> VK_FORMAT_A2B10G10R10_UNORM_PACK32;
            case RG11B10F -> VK_FORMAT_B10G11R11_UFLOAT_PACK32;
            case R16F -> VK_FORMAT_R16_SFLOAT;
            case RG16F -> VK_FORMAT_R16G16_SFLOAT;
            case RGBA16F -> VK_FORMAT_R16G16B16A16_SFLOAT;
            case R32F -> VK_FORMAT_R32_SFLOAT;
            case RG32F -> VK_FORMAT_R32G32_SFLOAT;
            case RGBA32F -> VK_FORMAT_R32G32B32A32_SFLOAT;
            case R32_UINT -> VK_FORMAT_R32_UINT;
            case DEPTH16 -> VK_FORMAT_D16_UNORM;
            case DEPTH32F -> VK_FORMAT_D32_SFLOAT;
            case DEPTH24_STENCIL8 -> depthStencilFormat;
            case BC7 -> VK_FORMAT_BC7_UNORM_BLOCK;
            case BC7_SRGB -> VK_FORMAT_BC7_SRGB_BLOCK;
            case ASTC -> VK_FORMAT_ASTC_4x4_UNORM_BLOCK;
            case ASTC_SRGB -> VK_FORMAT_ASTC_4x4_SRGB_BLOCK;
            case ETC2 -> VK_FORMAT_ETC2_R8G8B8A8_UNORM_BLOCK;
            case ETC2_SRGB -> VK_FORMAT_ETC2_R8G8B8A8_SRGB_BLOCK;
        };
    }
}
