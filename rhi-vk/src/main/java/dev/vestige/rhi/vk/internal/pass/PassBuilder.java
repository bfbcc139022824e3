package dev.vestige.rhi.vk.internal.pass;

import static org.lwjgl.vulkan.VK10.VK_ACCESS_COLOR_ATTACHMENT_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_INPUT_ATTACHMENT_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_SHADER_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_TRANSFER_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_CLEAR;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_DONT_CARE;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_LOAD;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_STORE_OP_DONT_CARE;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_STORE_OP_STORE;
import static org.lwjgl.vulkan.VK10.VK_DEPENDENCY_BY_REGION_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_RENDER_PASS;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_EARLY_FRAGMENT_TESTS_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_LATE_FRAGMENT_TESTS_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_TRANSFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_VERTEX_SHADER_BIT;
import static org.lwjgl.vulkan.VK10.VK_SUBPASS_EXTERNAL;
import static org.lwjgl.vulkan.VK10.vkCreateRenderPass;

import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.PassLayout;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.pass.Subpass;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.vk.internal.driver.Gpu;
import dev.vestige.rhi.vk.internal.resource.InputLayout;
import dev.vestige.rhi.vk.internal.resource.VulkanTexture;
import java.nio.IntBuffer;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkAttachmentDescription;
import org.lwjgl.vulkan.VkAttachmentReference;
import org.lwjgl.vulkan.VkRenderPassCreateInfo;
import org.lwjgl.vulkan.VkSubpassDependency;
import org.lwjgl.vulkan.VkSubpassDescription;

/**
 * Makes a {@code VkRenderPass}. Its subpasses and dependencies follow from the layout alone, so that all passes with one layout
 * are compatible, and a pipeline draws in any of them.
 */
public final class PassBuilder {
    /** The stages on both sides of the barrier around a draw that reads its own attachment. */
    public static final int IN_PLACE_STAGES =
            VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT | VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT;

    private static final int PIXEL_STAGES =
            IN_PLACE_STAGES | VK_PIPELINE_STAGE_EARLY_FRAGMENT_TESTS_BIT | VK_PIPELINE_STAGE_LATE_FRAGMENT_TESTS_BIT;
    private static final int USING_STAGES = PIXEL_STAGES
            | VK_PIPELINE_STAGE_VERTEX_SHADER_BIT
            | VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT
            | VK_PIPELINE_STAGE_TRANSFER_BIT;
    private static final int WRITES =
            VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT | VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT;
    private static final int ACCESSES = WRITES
            | VK_ACCESS_COLOR_ATTACHMENT_READ_BIT
            | VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_READ_BIT
            | VK_ACCESS_INPUT_ATTACHMENT_READ_BIT;

    private final Gpu gpu;
    private final PassLayout layout;
    private final MemoryStack stack;
    private final VkAttachmentDescription.Buffer attachments;

    /** Starts from attachments that are neither loaded nor stored, which is enough for making pipelines. */
    public PassBuilder(Gpu gpu, PassLayout layout, MemoryStack stack) {
        this.gpu = gpu;
        this.layout = layout;
        this.stack = stack;
        attachments = VkAttachmentDescription.calloc(layout.formats().size(), stack);
        for (int i = 0; i < layout.formats().size(); i++) {
            Format format = layout.formats().get(i);
            attachments
                    .get(i)
                    .format(gpu.adapter().format(format))
                    .samples(layout.samples().get(i));
            actions(i, Load.DISCARD, Store.DISCARD, VulkanTexture.attachmentLayout(format));
        }
    }

    void actions(int attachment, Load load, Store store, int restingLayout) {
        int loadOp =
                switch (load) {
                    case CLEAR -> VK_ATTACHMENT_LOAD_OP_CLEAR;
                    case KEEP -> VK_ATTACHMENT_LOAD_OP_LOAD;
                    case DISCARD -> VK_ATTACHMENT_LOAD_OP_DONT_CARE;
                };
        int storeOp = store == Store.KEEP ? VK_ATTACHMENT_STORE_OP_STORE : VK_ATTACHMENT_STORE_OP_DONT_CARE;
        boolean stencil = layout.formats().get(attachment).hasStencil();
        attachments
                .get(attachment)
                .loadOp(loadOp)
                .storeOp(storeOp)
                .stencilLoadOp(stencil ? loadOp : VK_ATTACHMENT_LOAD_OP_DONT_CARE)
                .stencilStoreOp(stencil ? storeOp : VK_ATTACHMENT_STORE_OP_DONT_CARE)
                .initialLayout(load == Load.KEEP ? restingLayout : VK_IMAGE_LAYOUT_UNDEFINED)
                .finalLayout(restingLayout);
    }

    public long build(String label) {
        VkSubpassDescription.Buffer subpasses =
                VkSubpassDescription.calloc(layout.subpasses().size(), stack);
        for (int i = 0; i < layout.subpasses().size(); i++) {
            describe(i, subpasses.get(i));
        }
        VkRenderPassCreateInfo info = VkRenderPassCreateInfo.calloc(stack)
                .sType$Default()
                .pAttachments(attachments)
                .pSubpasses(subpasses)
                .pDependencies(dependencies());
        long[] created = {0};
        gpu.check(vkCreateRenderPass(gpu.device(), info, null, created), "making the pass of '" + label + "'");
        gpu.name(VK_OBJECT_TYPE_RENDER_PASS, created[0], label);
        return created[0];
    }

    private void describe(int index, VkSubpassDescription description) {
        Subpass subpass = layout.subpasses().get(index);
        description
                .pipelineBindPoint(VK_PIPELINE_BIND_POINT_GRAPHICS)
                .colorAttachmentCount(subpass.colors().size())
                .pColorAttachments(references(subpass, subpass.colors()))
                .pInputAttachments(references(subpass, subpass.inputs()));
        if (!subpass.resolves().isEmpty()) {
            description.pResolveAttachments(references(subpass, subpass.resolves()));
        }
        if (subpass.depth() != Subpass.NO_DEPTH) {
            description.pDepthStencilAttachment(
                    references(subpass, List.of(subpass.depth())).get(0));
        }
        IntBuffer preserved = stack.mallocInt(layout.formats().size());
        for (int attachment = 0; attachment < layout.formats().size(); attachment++) {
            if (!uses(subpass, attachment)
                    && firstUse(layout, attachment, 0) < index
                    && firstUse(layout, attachment, index) < layout.subpasses().size()) {
                preserved.put(attachment);
            }
        }
        description.pPreserveAttachments(preserved.flip());
    }

    private VkAttachmentReference.Buffer references(Subpass subpass, List<Integer> positions) {
        VkAttachmentReference.Buffer references = VkAttachmentReference.calloc(positions.size(), stack);
        for (int i = 0; i < positions.size(); i++) {
            int attachment = positions.get(i);
            Format format = layout.formats().get(attachment);
            references
                    .get(i)
                    .set(
                            attachment,
                            subpass.inputs().contains(attachment)
                                    ? InputLayout.of(subpass).forFormat(format)
                                    : VulkanTexture.attachmentLayout(format));
        }
        return references;
    }

    /** Each subpass waits for what came before the pass and for the subpass before it, and is waited for by what follows. */
    private VkSubpassDependency.Buffer dependencies() {
        int count = layout.subpasses().size();
        VkSubpassDependency.Buffer all = VkSubpassDependency.calloc(4 * count, stack);
        int laterAccesses = ACCESSES | VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_TRANSFER_READ_BIT;
        for (int i = 0; i < count; i++) {
            all.get().set(VK_SUBPASS_EXTERNAL, i, USING_STAGES, PIXEL_STAGES, WRITES, ACCESSES, 0);
            all.get().set(i, VK_SUBPASS_EXTERNAL, PIXEL_STAGES, USING_STAGES, WRITES, laterAccesses, 0);
            if (i > 0) {
                all.get().set(i - 1, i, PIXEL_STAGES, PIXEL_STAGES, WRITES, ACCESSES, VK_DEPENDENCY_BY_REGION_BIT);
            }
            if (InputLayout.of(layout.subpasses().get(i)) == InputLayout.IN_PLACE) {
                all.get()
                        .set(
                                i,
                                i,
                                IN_PLACE_STAGES,
                                IN_PLACE_STAGES,
                                VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT,
                                VK_ACCESS_INPUT_ATTACHMENT_READ_BIT,
                                VK_DEPENDENCY_BY_REGION_BIT);
            }
        }
        return all.flip();
    }

    /** The first subpass from this one on that uses an attachment, or the number of subpasses if none does. */
    static int firstUse(PassLayout layout, int attachment, int from) {
        int index = from;
        while (index < layout.subpasses().size() && !uses(layout.subpasses().get(index), attachment)) {
            index++;
        }
        return index;
    }

    private static boolean uses(Subpass subpass, int attachment) {
        return subpass.depth() == attachment
                || subpass.colors().contains(attachment)
                || subpass.inputs().contains(attachment)
                || subpass.resolves().contains(attachment);
    }
}
