package dev.vestige.pipeline.graph;

import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.resource.BindGroupLayout;

/**
 * Makes pipelines that fit a stage. Their shaders can include {@code vestige/stage.glsl}, which has the stage's targets
 * and macros, and the other {@code vestige/} files.
 */
public interface StageContext {
    /** A vertex shader for this stage. It has the macro {@code VERTEX}. */
    ShaderSource vertexShader(Glsl source);

    /** A fragment shader for this stage. It has the macro {@code FRAGMENT}. */
    ShaderSource fragmentShader(Glsl source);

    /**
     * Starts a descriptor with the stage's pass, bind groups, depth test and blending. Depth is reversed: 1 is near.
     *
     * @param ownGroups the caller's groups, at sets 2 and 3
     */
    RenderPipelineDescriptor.Builder describe(
            String label, ShaderSource vertex, ShaderSource fragment, BindGroupLayout... ownGroups);

    /** The pipeline for a descriptor. The renderer makes it once and owns it. */
    RenderPipeline pipeline(RenderPipelineDescriptor descriptor);

    /**
     * Whether what is being recorded now is a warm-up's dry run, which changes no pixel and ignores the stage's condition.
     * Drivers finish compiling at the first draw, so draw with each pipeline that the stage may ever need, with the groups
     * that it would have. A {@code draw} needs no vertex buffer then, and its counts may be 0. The renderer sees to
     * pipelines that exist already and take no group of their own.
     */
    boolean isDryRun();
}
