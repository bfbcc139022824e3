package dev.vestige.rhi.pipeline;

import dev.vestige.rhi.resource.Resource;

/** Compiled shaders and fixed state for draws. Making one is slow: do it once and keep it. */
public interface RenderPipeline extends Resource {
    /** What the pipeline was made from. */
    RenderPipelineDescriptor descriptor();
}
