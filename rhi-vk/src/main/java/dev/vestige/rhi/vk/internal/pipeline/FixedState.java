package dev.vestige.rhi.vk.internal.pipeline;

import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_SCISSOR;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_VIEWPORT;
import static org.lwjgl.vulkan.VK10.VK_FRONT_FACE_CLOCKWISE;
import static org.lwjgl.vulkan.VK10.VK_FRONT_FACE_COUNTER_CLOCKWISE;
import static org.lwjgl.vulkan.VK10.VK_VERTEX_INPUT_RATE_INSTANCE;
import static org.lwjgl.vulkan.VK10.VK_VERTEX_INPUT_RATE_VERTEX;

import dev.vestige.rhi.pass.Subpass;
import dev.vestige.rhi.pipeline.Blend;
import dev.vestige.rhi.pipeline.DepthState;
import dev.vestige.rhi.pipeline.Primitive;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.StencilState;
import dev.vestige.rhi.pipeline.VertexAttribute;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.rhi.pipeline.Winding;
import dev.vestige.rhi.resource.Compare;
import dev.vestige.rhi.shader.ShaderCompiler;
import dev.vestige.rhi.shader.ShaderInterface;
import dev.vestige.rhi.vk.internal.resource.VulkanSampler;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDepthStencilStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkStencilOpState;
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;

/** Says in Vulkan's structures what a render pipeline does around its shaders. */
final class FixedState {
    private static final int ALL_STENCIL_BITS = 0xFF;

    private final RenderPipelineDescriptor pipeline;
    private final ShaderCompiler.RenderStages shaders;
    private final Subpass subpass;
    private final MemoryStack stack;

    FixedState(RenderPipelineDescriptor pipeline, ShaderCompiler.RenderStages shaders, MemoryStack stack) {
        this.pipeline = pipeline;
        this.shaders = shaders;
        this.stack = stack;
        subpass = pipeline.pass().subpasses().get(pipeline.subpass());
    }

    VkGraphicsPipelineCreateInfo.Buffer describe() {
        return VkGraphicsPipelineCreateInfo.calloc(1, stack)
                .sType$Default()
                .pVertexInputState(vertexInput())
                .pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .topology(Enums.topology(pipeline.primitive()))
                        // Metal and OpenGL ES cannot turn this off, which is why the RHI reserves the index.
                        .primitiveRestartEnable(pipeline.primitive() == Primitive.TRIANGLE_STRIP))
                .pViewportState(VkPipelineViewportStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .viewportCount(1)
                        .scissorCount(1))
                .pRasterizationState(rasterization())
                .pMultisampleState(VkPipelineMultisampleStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .rasterizationSamples(samples()))
                .pDepthStencilState(depthStencil())
                .pColorBlendState(colorBlend())
                .pDynamicState(VkPipelineDynamicStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pDynamicStates(stack.ints(VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR)));
    }

    private VkPipelineVertexInputStateCreateInfo vertexInput() {
        List<VertexLayout> layouts = pipeline.vertexLayouts();
        ShaderInterface vertex = shaders.vertex().uses();
        VkVertexInputBindingDescription.Buffer slots = VkVertexInputBindingDescription.calloc(layouts.size(), stack);
        VkVertexInputAttributeDescription.Buffer attributes =
                VkVertexInputAttributeDescription.calloc(vertex.inputs().size(), stack);
        for (int slot = 0; slot < layouts.size(); slot++) {
            VertexLayout layout = layouts.get(slot);
            int before = attributes.position();
            for (VertexAttribute attribute : layout.attributes()) {
                if (vertex.reads(attribute.location())) {
                    attributes
                            .get()
                            .set(attribute.location(), slot, Enums.format(attribute.format()), attribute.offset());
                }
            }
            if (attributes.position() > before) {
                boolean perInstance = layout.step() == VertexLayout.Step.INSTANCE;
                slots.get()
                        .set(
                                slot,
                                layout.stride(),
                                perInstance ? VK_VERTEX_INPUT_RATE_INSTANCE : VK_VERTEX_INPUT_RATE_VERTEX);
            }
        }
        return VkPipelineVertexInputStateCreateInfo.calloc(stack)
                .sType$Default()
                .pVertexBindingDescriptions(slots.flip())
                .pVertexAttributeDescriptions(attributes.flip());
    }

    private VkPipelineRasterizationStateCreateInfo rasterization() {
        DepthState depth = pipeline.depth();
        return VkPipelineRasterizationStateCreateInfo.calloc(stack)
                .sType$Default()
                .cullMode(Enums.cullMode(pipeline.cull()))
                .frontFace(
                        pipeline.front() == Winding.CLOCKWISE
                                ? VK_FRONT_FACE_CLOCKWISE
                                : VK_FRONT_FACE_COUNTER_CLOCKWISE)
                .depthBiasEnable(depth.bias() != 0 || depth.slopeBias() != 0)
                .depthBiasConstantFactor(depth.bias())
                .depthBiasSlopeFactor(depth.slopeBias())
                .lineWidth(1);
    }

    private int samples() {
        int drawn =
                subpass.colors().isEmpty() ? subpass.depth() : subpass.colors().get(0);
        return drawn == Subpass.NO_DEPTH ? 1 : pipeline.pass().samples().get(drawn);
    }

    private VkPipelineDepthStencilStateCreateInfo depthStencil() {
        DepthState depth = pipeline.depth();
        VkPipelineDepthStencilStateCreateInfo info = VkPipelineDepthStencilStateCreateInfo.calloc(stack)
                .sType$Default()
                .depthTestEnable(depth.write() || depth.compare() != Compare.ALWAYS)
                .depthWriteEnable(depth.write())
                .depthCompareOp(VulkanSampler.compareOp(depth.compare()));
        StencilState stencil = pipeline.stencil();
        if (stencil != null) {
            VkStencilOpState face = VkStencilOpState.calloc(stack)
                    .compareOp(VulkanSampler.compareOp(stencil.compare()))
                    .reference(stencil.reference())
                    .compareMask(ALL_STENCIL_BITS);
            if (!subpass.inputs().contains(subpass.depth())) {
                face.writeMask(ALL_STENCIL_BITS)
                        .failOp(Enums.stencilOp(stencil.onFail()))
                        .depthFailOp(Enums.stencilOp(stencil.onDepthFail()))
                        .passOp(Enums.stencilOp(stencil.onPass()));
            }
            info.stencilTestEnable(true).front(face).back(face);
        }
        return info;
    }

    private VkPipelineColorBlendStateCreateInfo colorBlend() {
        Blend blend = pipeline.blend();
        VkPipelineColorBlendAttachmentState.Buffer colors =
                VkPipelineColorBlendAttachmentState.calloc(subpass.colors().size(), stack);
        for (int location = 0; location < subpass.colors().size(); location++) {
            // An output that the shader lacks would otherwise fill its attachment with garbage.
            boolean written = shaders.fragment().uses().writes(location);
            VkPipelineColorBlendAttachmentState color =
                    colors.get(location).colorWriteMask(written ? Enums.components(pipeline.colorWrite()) : 0);
            if (blend != null) {
                color.blendEnable(true)
                        .srcColorBlendFactor(Enums.blendFactor(blend.source()))
                        .dstColorBlendFactor(Enums.blendFactor(blend.destination()))
                        .colorBlendOp(Enums.blendOp(blend.operation()))
                        .srcAlphaBlendFactor(Enums.blendFactor(blend.sourceAlpha()))
                        .dstAlphaBlendFactor(Enums.blendFactor(blend.destinationAlpha()))
                        .alphaBlendOp(Enums.blendOp(blend.operation()));
            }
        }
        return VkPipelineColorBlendStateCreateInfo.calloc(stack).sType$Default().pAttachments(colors);
    }
}
