package dev.vestige.rhi.pipeline;

import dev.vestige.rhi.resource.BindGroupLayout;
import java.util.List;

/**
 * Describes a {@link ComputePipeline}.
 *
 * @param label the name for messages
 * @param shader the compute shader
 * @param groups the bind group at each GLSL {@code set}
 * @param pushConstantBytes the size of the push constant block, a multiple of 4 up to 128
 */
public record ComputePipelineDescriptor(
        String label, ShaderSource shader, List<BindGroupLayout> groups, int pushConstantBytes) {
    /** Copies the groups. */
    public ComputePipelineDescriptor {
        groups = List.copyOf(groups);
    }

    /** A pipeline with these groups, from set 0, and no push constants. */
    public static ComputePipelineDescriptor of(String label, ShaderSource shader, BindGroupLayout... groups) {
        return new ComputePipelineDescriptor(label, shader, List.of(groups), 0);
    }

    /** A copy with a push constant block. */
    public ComputePipelineDescriptor withPushConstantBytes(int bytes) {
        return new ComputePipelineDescriptor(label, shader, groups, bytes);
    }
}
