package dev.vestige.rhi.vk.internal.resource;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_DEPTH_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_STENCIL_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_GENERAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_3D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_INPUT_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_STORAGE_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSIENT_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D_ARRAY;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_3D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_CUBE;
import static org.lwjgl.vulkan.VK10.vkCreateImageView;
import static org.lwjgl.vulkan.VK10.vkDestroyImageView;

import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureShape;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.rhi.vk.internal.queue.Frames;
import dev.vestige.rhi.vk.internal.queue.VulkanResource;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageViewCreateInfo;

/**
 * An image and its views. Between commands all of it is in one resting layout, which suits its usages: a pass or a copy that
 * needs another puts it back afterwards. So no layout is tracked, and a draw never needs a barrier to sample it.
 */
public final class VulkanTexture extends VulkanResource implements Texture {
    private final TextureDescriptor descriptor;
    private final Memory memory;
    private final Memory.Block block;
    private final int restingLayout;
    private final List<View> views = new ArrayList<>();

    private record View(int type, int aspects, int mip, int levels, int layer, long handle) {}

    public VulkanTexture(Frames frames, Memory memory, TextureDescriptor descriptor) {
        super(frames, descriptor.label());
        this.descriptor = descriptor;
        this.memory = memory;
        restingLayout = restingLayoutOf(descriptor);
        boolean volume = descriptor.shape() == TextureShape.VOLUME;
        try (MemoryStack stack = stackPush()) {
            VkImageCreateInfo info = VkImageCreateInfo.calloc(stack)
                    .sType$Default()
                    .flags(descriptor.shape() == TextureShape.CUBE ? VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT : 0)
                    .imageType(volume ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D)
                    .format(gpu.adapter().format(descriptor.format()))
                    .mipLevels(descriptor.mipLevels())
                    .arrayLayers(arrayLayers())
                    .samples(descriptor.samples())
                    .usage(usageOf(descriptor));
            info.extent().set(descriptor.width(), descriptor.height(), depthAt(0));
            block = memory.image(descriptor.label(), descriptor.bytes(), info);
        }
    }

    private static int restingLayoutOf(TextureDescriptor descriptor) {
        Set<TextureUsage> usages = descriptor.usages();
        if (usages.isEmpty() || usages.contains(TextureUsage.STORAGE)) {
            return VK_IMAGE_LAYOUT_GENERAL;
        }
        return usages.contains(TextureUsage.SAMPLED)
                ? VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL
                : attachmentLayout(descriptor.format());
    }

    /** The layout for drawing to a format. */
    public static int attachmentLayout(Format format) {
        return format.hasDepth()
                ? VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL
                : VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
    }

    private static int usageOf(TextureDescriptor descriptor) {
        boolean copied = descriptor.samples() == 1 && !descriptor.usages().contains(TextureUsage.MEMORYLESS);
        int flags = copied ? VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT : 0;
        int drawn = descriptor.format().hasDepth()
                ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
        for (TextureUsage usage : descriptor.usages()) {
            flags |= switch (usage) {
                case SAMPLED -> VK_IMAGE_USAGE_SAMPLED_BIT;
                case ATTACHMENT -> descriptor.samples() == 1 ? drawn | VK_IMAGE_USAGE_INPUT_ATTACHMENT_BIT : drawn;
                case STORAGE -> VK_IMAGE_USAGE_STORAGE_BIT;
                case MEMORYLESS -> VK_IMAGE_USAGE_TRANSIENT_ATTACHMENT_BIT;
            };
        }
        return flags;
    }

    @Override
    public TextureDescriptor descriptor() {
        return descriptor;
    }

    public long handle() {
        return block.handle();
    }

    public int restingLayout() {
        return restingLayout;
    }

    /** All of its {@code VkImageAspectFlags}. */
    public int aspects() {
        return sampledAspect() | (descriptor.format().hasStencil() ? VK_IMAGE_ASPECT_STENCIL_BIT : 0);
    }

    private int sampledAspect() {
        return descriptor.format().hasDepth() ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
    }

    /** To Vulkan, a volume's slices are its depth, and it has one array layer. */
    public boolean isVolume() {
        return descriptor.shape() == TextureShape.VOLUME;
    }

    public int arrayLayers() {
        return isVolume() ? 1 : descriptor.layers();
    }

    public int depthAt(int mip) {
        return isVolume() ? descriptor.layersAt(mip) : 1;
    }

    /** One layer of one level, to draw to. */
    public long attachmentView(int mip, int layer) {
        return view(VK_IMAGE_VIEW_TYPE_2D, aspects(), mip, 1, layer);
    }

    /** Every layer of the first levels, for a shader. */
    long shaderView(int levels) {
        int type =
                switch (descriptor.shape()) {
                    case FLAT -> VK_IMAGE_VIEW_TYPE_2D;
                    case ARRAY -> VK_IMAGE_VIEW_TYPE_2D_ARRAY;
                    case CUBE -> VK_IMAGE_VIEW_TYPE_CUBE;
                    case VOLUME -> VK_IMAGE_VIEW_TYPE_3D;
                };
        return view(type, sampledAspect(), 0, levels, 0);
    }

    private long view(int type, int aspects, int mip, int levels, int layer) {
        for (View view : views) {
            if (view.type == type
                    && view.aspects == aspects
                    && view.mip == mip
                    && view.levels == levels
                    && view.layer == layer) {
                return view.handle;
            }
        }
        try (MemoryStack stack = stackPush()) {
            VkImageViewCreateInfo info = VkImageViewCreateInfo.calloc(stack)
                    .sType$Default()
                    .image(handle())
                    .viewType(type)
                    .format(gpu.adapter().format(descriptor.format()));
            info.subresourceRange().set(aspects, mip, levels, layer, type == VK_IMAGE_VIEW_TYPE_2D ? 1 : arrayLayers());
            long[] created = {0};
            gpu.check(vkCreateImageView(gpu.device(), info, null, created), "viewing texture '" + label() + "'");
            views.add(new View(type, aspects, mip, levels, layer, created[0]));
            return created[0];
        }
    }

    @Override
    protected void destroy() {
        for (View view : views) {
            vkDestroyImageView(gpu.device(), view.handle, null);
        }
        memory.destroyImage(block);
    }
}
