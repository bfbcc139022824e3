package dev.vestige.rhi.vk.internal.pipeline;

import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_PIPELINE;
import static org.lwjgl.vulkan.VK10.vkDestroyPipeline;

import dev.vestige.rhi.pass.Subpass;
import dev.vestige.rhi.pipeline.ComputePipeline;
import dev.vestige.rhi.pipeline.ComputePipelineDescriptor;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.shader.ShaderInterface;
import dev.vestige.rhi.shader.Spirv;
import dev.vestige.rhi.vk.internal.queue.Frames;
import dev.vestige.rhi.vk.internal.queue.VulkanResource;

/** A {@code VkPipeline} of either kind. */
public abstract sealed class VulkanPipeline extends VulkanResource {
    private final long handle;
    private final PipelineLayout layout;

    private VulkanPipeline(Frames frames, String label, long handle, PipelineLayout layout) {
        super(frames, label);
        this.handle = handle;
        this.layout = layout;
        gpu.name(VK_OBJECT_TYPE_PIPELINE, handle, label);
    }

    public final long handle() {
        return handle;
    }

    public final PipelineLayout layout() {
        return layout;
    }

    @Override
    protected final void destroy() {
        vkDestroyPipeline(gpu.device(), handle, null);
    }

    /** One for draws. */
    public static final class Render extends VulkanPipeline implements RenderPipeline {
        private final RenderPipelineDescriptor descriptor;
        private final boolean readsInPlace;

        Render(Frames frames, RenderPipelineDescriptor descriptor, long handle, PipelineLayout layout, Spirv fragment) {
            super(frames, descriptor.label(), handle, layout);
            this.descriptor = descriptor;
            Subpass subpass = descriptor.pass().subpasses().get(descriptor.subpass());
            boolean found = false;
            for (ShaderInterface.Slot slot : fragment.uses().bindings()) {
                found |= slot.inputIndex() >= 0
                        && subpass.colors().contains(subpass.inputs().get(slot.inputIndex()));
            }
            readsInPlace = found;
        }

        @Override
        public RenderPipelineDescriptor descriptor() {
            return descriptor;
        }

        /** Whether it reads an attachment that its subpass draws to. */
        public boolean readsInPlace() {
            return readsInPlace;
        }
    }

    /** One for dispatches. */
    public static final class Compute extends VulkanPipeline implements ComputePipeline {
        private final ComputePipelineDescriptor descriptor;

        Compute(Frames frames, ComputePipelineDescriptor descriptor, long handle, PipelineLayout layout) {
            super(frames, descriptor.label(), handle, layout);
            this.descriptor = descriptor;
        }

        @Override
        public ComputePipelineDescriptor descriptor() {
            return descriptor;
        }
    }
}
