package dev.vestige.rhi.vk.internal.driver;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_STORAGE_IMAGE_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TILING_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLE_COUNT_1_BIT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLE_COUNT_4_BIT;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceImageFormatProperties;

import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.Capability;
import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.resource.Format;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkImageFormatProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;

/** What a GPU can do, in the RHI's terms. */
public final class AdapterCapabilities {
    private AdapterCapabilities() {}

    public static Capabilities of(Adapter adapter, Set<Capability> hidden) {
        // Input attachments are always there. Coherent fetch is not: a draw does not see its own primitives.
        Set<Capability> present = EnumSet.of(Capability.COMPUTE, Capability.FRAMEBUFFER_FETCH, Capability.DEPTH_FETCH);
        if (adapter.timestampBits() > 0) {
            present.add(Capability.TIMESTAMPS);
        }
        present.removeAll(hidden);
        Map<Limit, Integer> limits = new EnumMap<>(Limit.class);
        for (Limit limit : Limit.values()) {
            limits.put(limit, limit(adapter, limit));
        }
        Map<Format, Set<FormatSupport>> formats = new EnumMap<>(Format.class);
        for (Format format : Format.values()) {
            Set<FormatSupport> support = support(adapter, format);
            if (!present.contains(Capability.COMPUTE)) {
                support.remove(FormatSupport.STORAGE);
            }
            formats.put(format, support);
        }
        return new Capabilities(present, limits, formats);
    }

    private static int limit(Adapter adapter, Limit limit) {
        VkPhysicalDeviceLimits most = adapter.properties().limits();
        return switch (limit) {
            case TEXTURE_SIZE ->
                least(most.maxImageDimension2D(), most.maxFramebufferWidth(), most.maxFramebufferHeight());
            case CUBE_SIZE -> least(most.maxImageDimensionCube(), most.maxFramebufferWidth());
            case VOLUME_SIZE -> least(most.maxImageDimension3D());
            case ARRAY_LAYERS -> least(most.maxImageArrayLayers());
            case SAMPLES -> mostSamples(adapter);
            case ANISOTROPY -> adapter.maxAnisotropy();
            case COLOR_ATTACHMENTS -> least(most.maxColorAttachments(), most.maxPerStageDescriptorInputAttachments());
            case VERTEX_ATTRIBUTES -> least(most.maxVertexInputAttributes(), most.maxVertexInputBindings());
            case VERTEX_STRIDE -> least(most.maxVertexInputBindingStride());
            case BIND_GROUPS, PUSH_CONSTANT_BYTES -> limit.floor();
            case SAMPLERS -> least(most.maxPerStageDescriptorSamplers(), most.maxPerStageDescriptorSampledImages());
            case UNIFORM_BUFFERS -> least(most.maxPerStageDescriptorUniformBuffers());
            case UNIFORM_BLOCK_BYTES -> least(most.maxUniformBufferRange());
            case UNIFORM_ALIGNMENT ->
                (int) Math.max(most.minUniformBufferOffsetAlignment(), most.minStorageBufferOffsetAlignment());
            case STORAGE_BUFFERS -> least(most.maxPerStageDescriptorStorageBuffers());
            case STORAGE_TEXTURES -> least(most.maxPerStageDescriptorStorageImages());
            case WORK_GROUPS ->
                least(
                        most.maxComputeWorkGroupCount(0),
                        most.maxComputeWorkGroupCount(1),
                        most.maxComputeWorkGroupCount(2));
        };
    }

    /** Vulkan's limits are unsigned, and all ones often stands for "no limit". */
    private static int least(int... unsigned) {
        long least = Integer.MAX_VALUE;
        for (int value : unsigned) {
            least = Math.min(least, Integer.toUnsignedLong(value));
        }
        return (int) least;
    }

    private static Set<FormatSupport> support(Adapter adapter, Format format) {
        if (format.isCompressed()) {
            return adapter.decompresses(format)
                    ? EnumSet.of(FormatSupport.FILTER)
                    : EnumSet.noneOf(FormatSupport.class);
        }
        int features = adapter.featuresOf(adapter.format(format));
        Set<FormatSupport> support = EnumSet.noneOf(FormatSupport.class);
        // A comparison may be filtered whatever the format's features say.
        if (format.hasDepth() || (features & VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT) != 0) {
            support.add(FormatSupport.FILTER);
        }
        if ((features & (VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BIT | VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT))
                != 0) {
            support.add(FormatSupport.RENDER);
            if ((sampleCounts(adapter, format) & VK_SAMPLE_COUNT_4_BIT) != 0) {
                support.add(FormatSupport.MULTISAMPLE);
            }
        }
        if ((features & VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT) != 0 && format != Format.R32_UINT) {
            support.add(FormatSupport.BLEND);
        }
        if ((features & VK_FORMAT_FEATURE_STORAGE_IMAGE_BIT) != 0 && hasImageQualifier(format)) {
            support.add(FormatSupport.STORAGE);
        }
        return support;
    }

    private static boolean hasImageQualifier(Format format) {
        return !format.hasDepth() && format != Format.RGBA8_SRGB;
    }

    /** The most samples that every format with 4 has. */
    private static int mostSamples(Adapter adapter) {
        int shared = adapter.properties().limits().framebufferColorSampleCounts();
        for (Format format : Format.values()) {
            int counts = format.isCompressed() ? VK_SAMPLE_COUNT_1_BIT : sampleCounts(adapter, format);
            if ((counts & VK_SAMPLE_COUNT_4_BIT) != 0) {
                shared &= counts;
            }
        }
        return Integer.highestOneBit(shared);
    }

    /** The {@code VkSampleCountFlags} of an attachment. Integers have no mean to resolve to, so they get one sample. */
    private static int sampleCounts(Adapter adapter, Format format) {
        try (MemoryStack stack = stackPush()) {
            VkImageFormatProperties image = VkImageFormatProperties.calloc(stack);
            int result = vkGetPhysicalDeviceImageFormatProperties(
                    adapter.handle(),
                    adapter.format(format),
                    VK_IMAGE_TYPE_2D,
                    VK_IMAGE_TILING_OPTIMAL,
                    format.hasDepth()
                            ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                            : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
                    0,
                    image);
            return result == VK_SUCCESS && format != Format.R32_UINT ? image.sampleCounts() : VK_SAMPLE_COUNT_1_BIT;
        }
    }
}
