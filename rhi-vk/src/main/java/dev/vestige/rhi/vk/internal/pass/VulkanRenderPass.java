package dev.vestige.rhi.vk.internal.pass;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_SUBPASS_CONTENTS_INLINE;
import static org.lwjgl.vulkan.VK10.vkCmdBeginRenderPass;
import static org.lwjgl.vulkan.VK10.vkCmdEndRenderPass;
import static org.lwjgl.vulkan.VK10.vkCreateFramebuffer;
import static org.lwjgl.vulkan.VK10.vkDestroyFramebuffer;
import static org.lwjgl.vulkan.VK10.vkDestroyRenderPass;

import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.PassLayout;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.pass.Subpass;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.vk.internal.driver.Quirk;
import dev.vestige.rhi.vk.internal.queue.Frames;
import dev.vestige.rhi.vk.internal.queue.VulkanResource;
import dev.vestige.rhi.vk.internal.resource.InputLayout;
import dev.vestige.rhi.vk.internal.resource.VulkanTexture;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkClearColorValue;
import org.lwjgl.vulkan.VkClearDepthStencilValue;
import org.lwjgl.vulkan.VkClearValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkFramebufferCreateInfo;
import org.lwjgl.vulkan.VkRenderPassBeginInfo;

/** A {@code VkRenderPass} with its framebuffer. */
public final class VulkanRenderPass extends VulkanResource implements RenderPass {
    private final RenderPassDescriptor descriptor;
    private final InputLayout[] inputLayouts;
    private final int width;
    private final int height;
    private final VkClearValue.Buffer clearValues;
    private final VkRenderPassBeginInfo beginning;

    /** Where the first attachment's clear value is among the caller's. */
    private final int firstClearPosition;

    /** Vulkan cannot clear an attachment that is first used for reading alone, so a pass of its own does that. */
    private final List<VulkanRenderPass> clearings = new ArrayList<>();

    private final List<StandIn> standIns = new ArrayList<>();
    private long handle = VK_NULL_HANDLE;
    private long framebuffer = VK_NULL_HANDLE;

    /** Takes a way to make textures, for any {@link StandIn} that it needs. */
    public VulkanRenderPass(
            Frames frames, RenderPassDescriptor descriptor, Function<TextureDescriptor, Texture> textures) {
        this(frames, descriptor, textures, 0);
    }

    private VulkanRenderPass(
            Frames frames,
            RenderPassDescriptor descriptor,
            Function<TextureDescriptor, Texture> textures,
            int firstClearPosition) {
        super(frames, descriptor.label());
        this.descriptor = descriptor;
        this.firstClearPosition = firstClearPosition;
        width = descriptor.width();
        height = descriptor.height();
        inputLayouts = new InputLayout[descriptor.subpasses().size()];
        for (int i = 0; i < inputLayouts.length; i++) {
            inputLayouts[i] = InputLayout.of(descriptor.subpasses().get(i));
        }
        clearValues = VkClearValue.calloc(descriptor.attachments().size());
        beginning = VkRenderPassBeginInfo.calloc().sType$Default().pClearValues(clearValues);
        beginning.renderArea().extent().set(width, height);
        try (MemoryStack stack = stackPush()) {
            create(textures, stack);
        } catch (RuntimeException e) {
            close();
            destroy();
            throw e;
        }
    }

    private void create(Function<TextureDescriptor, Texture> textures, MemoryStack stack) {
        PassLayout layout = descriptor.layout();
        PassBuilder builder = new PassBuilder(gpu, layout, stack);
        LongBuffer views = stack.mallocLong(descriptor.attachments().size());
        for (int i = 0; i < descriptor.attachments().size(); i++) {
            Attachment attachment = descriptor.attachments().get(i);
            if (needsStandIn(i)) {
                StandIn standIn = StandIn.of(attachment, textures);
                standIns.add(standIn);
                attachment = Attachment.of(standIn.texture(), attachment.load(), attachment.store());
            }
            VulkanTexture texture = (VulkanTexture) attachment.texture();
            Load load = attachment.load();
            Subpass first = layout.subpasses().get(PassBuilder.firstUse(layout, i, 0));
            if (first.resolves().contains(i)) {
                // A resolve replaces every pixel, so loading or clearing would be wasted.
                load = Load.DISCARD;
            } else if (load == Load.CLEAR
                    && first.inputs().contains(i)
                    && !first.colors().contains(i)) {
                Attachment cleared = new Attachment(texture, attachment.mip(), attachment.layer(), load, Store.KEEP);
                clearings.add(new VulkanRenderPass(frames, RenderPassDescriptor.of(label(), cleared), textures, i));
                load = Load.KEEP;
            }
            builder.actions(i, load, attachment.store(), texture.restingLayout());
            views.put(i, texture.attachmentView(attachment.mip(), attachment.layer()));
        }
        handle = builder.build(label());
        VkFramebufferCreateInfo info = VkFramebufferCreateInfo.calloc(stack)
                .sType$Default()
                .renderPass(handle)
                .pAttachments(views)
                .width(width)
                .height(height)
                .layers(1);
        long[] created = {0};
        gpu.check(vkCreateFramebuffer(gpu.device(), info, null, created), "making pass '" + label() + "'");
        framebuffer = created[0];
        beginning.renderPass(handle).framebuffer(framebuffer);
    }

    private boolean needsStandIn(int position) {
        boolean resolved = false;
        for (Subpass subpass : descriptor.subpasses()) {
            resolved |= subpass.resolves().contains(position);
        }
        Attachment attachment = descriptor.attachments().get(position);
        return resolved
                && (attachment.mip() > 0 || attachment.layer() > 0)
                && Quirk.RESOLVES_ONLY_INTO_THE_FIRST_LAYER.afflicts(gpu.adapter());
    }

    @Override
    public RenderPassDescriptor descriptor() {
        return descriptor;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public InputLayout inputLayout(int subpass) {
        return inputLayouts[subpass];
    }

    public List<StandIn> standIns() {
        return standIns;
    }

    /** Records the start of the first subpass. */
    public void begin(VkCommandBuffer commands, ClearValues clear) {
        for (int i = 0; i < clearings.size(); i++) {
            clearings.get(i).begin(commands, clear);
            vkCmdEndRenderPass(commands);
        }
        for (int i = 0; i < clearValues.capacity(); i++) {
            Format format =
                    descriptor.attachments().get(i).texture().descriptor().format();
            long value = clearValues.address(i);
            if (format.hasDepth()) {
                VkClearDepthStencilValue.ndepth(value, clear.depth());
                VkClearDepthStencilValue.nstencil(value, clear.stencil());
            } else if (format == Format.R32_UINT) {
                VkClearColorValue.nuint32(value, 0, (int) (long) clear.color(firstClearPosition + i, 0));
            } else {
                for (int channel = 0; channel < 4; channel++) {
                    VkClearColorValue.nfloat32(value, channel, clear.color(firstClearPosition + i, channel));
                }
            }
        }
        vkCmdBeginRenderPass(commands, beginning, VK_SUBPASS_CONTENTS_INLINE);
    }

    @Override
    public void close() {
        super.close();
        for (int i = 0; i < standIns.size(); i++) {
            standIns.get(i).texture().close();
        }
    }

    @Override
    protected void destroy() {
        clearings.forEach(VulkanRenderPass::destroy);
        vkDestroyFramebuffer(gpu.device(), framebuffer, null);
        vkDestroyRenderPass(gpu.device(), handle, null);
        clearValues.free();
        beginning.free();
    }
}
