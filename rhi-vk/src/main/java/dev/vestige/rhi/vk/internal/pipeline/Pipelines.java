package dev.vestige.rhi.vk.internal.pipeline;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.vkCreateComputePipelines;
import static org.lwjgl.vulkan.VK10.vkCreateGraphicsPipelines;
import static org.lwjgl.vulkan.VK10.vkCreatePipelineLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyPipelineLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyRenderPass;

import dev.vestige.rhi.pass.PassLayout;
import dev.vestige.rhi.pass.Subpass;
import dev.vestige.rhi.pipeline.ComputePipelineDescriptor;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.ShaderException;
import dev.vestige.rhi.resource.BindGroupLayout;
import dev.vestige.rhi.shader.ShaderCache;
import dev.vestige.rhi.shader.ShaderCompiler;
import dev.vestige.rhi.shader.Spirv;
import dev.vestige.rhi.vk.internal.driver.Gpu;
import dev.vestige.rhi.vk.internal.driver.Quirk;
import dev.vestige.rhi.vk.internal.pass.PassBuilder;
import dev.vestige.rhi.vk.internal.queue.Frames;
import dev.vestige.rhi.vk.internal.resource.SetLayouts;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;

/** Makes pipelines, and keeps what they share: layouts, passes to be compatible with, and the caches. */
public final class Pipelines implements AutoCloseable {
    private final Frames frames;
    private final Gpu gpu;
    private final SetLayouts setLayouts;
    private final ShaderCompiler compiler;
    private final PipelineCache cache;
    private final Map<List<Object>, PipelineLayout> layouts = new HashMap<>();
    private final Map<PassLayout, Long> passes = new HashMap<>();

    public Pipelines(Frames frames, SetLayouts setLayouts, ShaderCache store) {
        this.frames = frames;
        this.setLayouts = setLayouts;
        gpu = frames.gpu();
        compiler = new ShaderCompiler(store);
        cache = new PipelineCache(gpu, store, PipelineCache.MOST_BYTES);
    }

    public VulkanPipeline.Render create(RenderPipelineDescriptor descriptor) {
        gpu.checkAlive();
        ShaderCompiler.RenderStages shaders = compiler.compile(descriptor);
        PipelineLayout layout =
                layout(descriptor.groups(), descriptor.pushConstantBytes(), shaders.vertex(), shaders.fragment());
        try (MemoryStack stack = stackPush();
                ShaderModule vertex = new ShaderModule(gpu, shaders.vertex());
                ShaderModule fragment = new ShaderModule(gpu, shaders.fragment())) {
            VkPipelineShaderStageCreateInfo.Buffer stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
            vertex.describe(stages.get(0), stack);
            fragment.describe(stages.get(1), stack);
            VkGraphicsPipelineCreateInfo.Buffer info = new FixedState(descriptor, shaders, stack)
                    .describe()
                    .pStages(stages)
                    .layout(layout.handle())
                    .renderPass(passes.computeIfAbsent(
                            descriptor.pass(), pass -> new PassBuilder(gpu, pass, stack).build(descriptor.label())))
                    .subpass(descriptor.subpass());
            long[] created = {0};
            check(
                    vkCreateGraphicsPipelines(gpu.device(), cacheFor(descriptor), info, null, created),
                    descriptor.label());
            return new VulkanPipeline.Render(frames, descriptor, created[0], layout, shaders.fragment());
        }
    }

    private long cacheFor(RenderPipelineDescriptor descriptor) {
        Subpass subpass = descriptor.pass().subpasses().get(descriptor.subpass());
        boolean unsafe = !subpass.inputs().isEmpty() && Quirk.CACHE_IGNORES_INPUT_FORMATS.afflicts(gpu.adapter());
        return unsafe ? VK_NULL_HANDLE : cache.handle();
    }

    public VulkanPipeline.Compute create(ComputePipelineDescriptor descriptor) {
        gpu.checkAlive();
        Spirv shader = compiler.compile(descriptor);
        checkWorkGroup(descriptor.label(), shader.uses().workGroupSize());
        PipelineLayout layout = layout(descriptor.groups(), descriptor.pushConstantBytes(), shader);
        try (MemoryStack stack = stackPush();
                ShaderModule module = new ShaderModule(gpu, shader)) {
            VkComputePipelineCreateInfo.Buffer info =
                    VkComputePipelineCreateInfo.calloc(1, stack).sType$Default().layout(layout.handle());
            module.describe(info.stage(), stack);
            long[] created = {0};
            check(vkCreateComputePipelines(gpu.device(), cache.handle(), info, null, created), descriptor.label());
            return new VulkanPipeline.Compute(frames, descriptor, created[0], layout);
        }
    }

    /** Drivers take a work group's size on trust. */
    private void checkWorkGroup(String label, List<Integer> size) {
        VkPhysicalDeviceLimits limits = gpu.adapter().properties().limits();
        List<Integer> sides = new ArrayList<>();
        long invocations = 1;
        boolean fits = true;
        for (int axis = 0; axis < size.size(); axis++) {
            sides.add(limits.maxComputeWorkGroupSize(axis));
            invocations *= size.get(axis);
            fits &= size.get(axis) <= sides.get(axis);
        }
        if (!fits || invocations > limits.maxComputeWorkGroupInvocations()) {
            throw new ShaderException("pipeline '" + label + "': a work group of " + size + " exceeds this device's "
                    + sides + ", or its " + limits.maxComputeWorkGroupInvocations() + " invocations");
        }
    }

    /** A driver whose compiler gives up answers with whatever error it likes, and is none the worse for it. */
    private void check(int result, String label) {
        if (result < VK_ERROR_OUT_OF_DEVICE_MEMORY && result != VK_ERROR_DEVICE_LOST) {
            throw new ShaderException(
                    "pipeline '" + label + "': the driver could not compile it (VkResult " + result + ")");
        }
        gpu.check(result, "making pipeline '" + label + "'");
    }

    /** Push constants go only to the stages that read them, which spares drivers an update in each draw. */
    private PipelineLayout layout(List<BindGroupLayout> groups, int pushBytes, Spirv... shaders) {
        int readers = 0;
        for (Spirv shader : shaders) {
            readers |= shader.uses().pushConstantBytes() > 0 ? ShaderModule.stageBit(shader) : 0;
        }
        int pushStages = readers;
        return layouts.computeIfAbsent(
                List.of(groups, pushStages, pushBytes), key -> createLayout(groups, pushStages, pushBytes));
    }

    private PipelineLayout createLayout(List<BindGroupLayout> groups, int pushStages, int pushBytes) {
        try (MemoryStack stack = stackPush()) {
            LongBuffer handles = stack.mallocLong(groups.size());
            int sets = 0;
            for (int set = 0; set < groups.size(); set++) {
                handles.put(set, setLayouts.of(groups.get(set)).handle());
                sets |= groups.get(set).types().isEmpty() ? 0 : 1 << set;
            }
            VkPipelineLayoutCreateInfo info =
                    VkPipelineLayoutCreateInfo.calloc(stack).sType$Default().pSetLayouts(handles);
            if (pushStages != 0) {
                info.pPushConstantRanges(VkPushConstantRange.calloc(1, stack)
                        .stageFlags(pushStages)
                        .size(pushBytes));
            }
            long[] created = {0};
            gpu.check(vkCreatePipelineLayout(gpu.device(), info, null, created), "making a pipeline layout");
            return new PipelineLayout(created[0], sets, pushStages, pushBytes);
        }
    }

    @Override
    public void close() {
        cache.close();
        for (PipelineLayout layout : layouts.values()) {
            vkDestroyPipelineLayout(gpu.device(), layout.handle(), null);
        }
        for (long pass : passes.values()) {
            vkDestroyRenderPass(gpu.device(), pass, null);
        }
    }
}
