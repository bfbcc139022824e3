package dev.vestige.rhi.vk.internal.resource;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_ALWAYS;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_EQUAL;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_GREATER;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_GREATER_OR_EQUAL;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_LESS;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_LESS_OR_EQUAL;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_NEVER;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_NOT_EQUAL;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_FILTER_NEAREST;
import static org.lwjgl.vulkan.VK10.VK_LOD_CLAMP_NONE;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_REPEAT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_MIPMAP_MODE_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_MIPMAP_MODE_NEAREST;
import static org.lwjgl.vulkan.VK10.vkCreateSampler;
import static org.lwjgl.vulkan.VK10.vkDestroySampler;

import dev.vestige.rhi.resource.Compare;
import dev.vestige.rhi.resource.Sampler;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.vk.internal.queue.Frames;
import dev.vestige.rhi.vk.internal.queue.VulkanResource;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/** A {@code VkSampler}. */
public final class VulkanSampler extends VulkanResource implements Sampler {
    /** Rounds to level 0, yet is above 0, where every texel would count as magnified. */
    private static final float LEVEL_ZERO_ONLY = 0.25f;

    private final SamplerDescriptor descriptor;
    private final long handle;

    public VulkanSampler(Frames frames, SamplerDescriptor descriptor) {
        super(frames, descriptor.label());
        this.descriptor = descriptor;
        int anisotropy = Math.min(descriptor.anisotropy(), gpu.adapter().maxAnisotropy());
        try (MemoryStack stack = stackPush()) {
            VkSamplerCreateInfo info = VkSamplerCreateInfo.calloc(stack)
                    .sType$Default()
                    .magFilter(filter(descriptor.magnify()))
                    .minFilter(filter(descriptor.minify()))
                    .mipmapMode(
                            descriptor.mips() == SamplerDescriptor.MipFilter.LINEAR
                                    ? VK_SAMPLER_MIPMAP_MODE_LINEAR
                                    : VK_SAMPLER_MIPMAP_MODE_NEAREST)
                    .maxLod(descriptor.mips() == SamplerDescriptor.MipFilter.NONE ? LEVEL_ZERO_ONLY : VK_LOD_CLAMP_NONE)
                    .addressModeU(wrap(descriptor.wrapU()))
                    .addressModeV(wrap(descriptor.wrapV()))
                    .addressModeW(wrap(descriptor.wrapW()))
                    .anisotropyEnable(anisotropy > 1)
                    .maxAnisotropy(anisotropy);
            if (descriptor.compare() != null) {
                info.compareEnable(true).compareOp(compareOp(descriptor.compare()));
            }
            long[] created = {0};
            gpu.check(vkCreateSampler(gpu.device(), info, null, created), "making sampler '" + label() + "'");
            handle = created[0];
        }
        gpu.name(VK_OBJECT_TYPE_SAMPLER, handle, label());
    }

    /** The {@code VkCompareOp} of a test. */
    public static int compareOp(Compare compare) {
        return switch (compare) {
            case NEVER -> VK_COMPARE_OP_NEVER;
            case LESS -> VK_COMPARE_OP_LESS;
            case EQUAL -> VK_COMPARE_OP_EQUAL;
            case LESS_OR_EQUAL -> VK_COMPARE_OP_LESS_OR_EQUAL;
            case GREATER -> VK_COMPARE_OP_GREATER;
            case NOT_EQUAL -> VK_COMPARE_OP_NOT_EQUAL;
            case GREATER_OR_EQUAL -> VK_COMPARE_OP_GREATER_OR_EQUAL;
            case ALWAYS -> VK_COMPARE_OP_ALWAYS;
        };
    }

    private static int filter(SamplerDescriptor.Filter filter) {
        return filter == SamplerDescriptor.Filter.LINEAR ? VK_FILTER_LINEAR : VK_FILTER_NEAREST;
    }

    private static int wrap(SamplerDescriptor.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> VK_SAMPLER_ADDRESS_MODE_REPEAT;
            case MIRROR -> VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
            case CLAMP -> VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
        };
    }

    @Override
    public SamplerDescriptor descriptor() {
        return descriptor;
    }

    long handle() {
        return handle;
    }

    @Override
    protected void destroy() {
        vkDestroySampler(gpu.device(), handle, null);
    }
}
