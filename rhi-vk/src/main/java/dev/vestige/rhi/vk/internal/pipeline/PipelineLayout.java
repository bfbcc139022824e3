package dev.vestige.rhi.vk.internal.pipeline;

/**
 * A {@code VkPipelineLayout}. Pipelines with equal layouts share one instance, so what is bound survives a change between them.
 *
 * @param handle its Vulkan handle
 * @param sets a bit for each set that needs a group
 * @param pushStages the {@code VkShaderStageFlags} of the shaders that read push constants
 * @param pushBytes how many bytes of them there are
 */
public record PipelineLayout(long handle, int sets, int pushStages, int pushBytes) {}
