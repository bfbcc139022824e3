package dev.vestige.rhi.pipeline;

import dev.vestige.rhi.resource.Resource;

/** A compiled compute shader. */
public interface ComputePipeline extends Resource {
    /** What the pipeline was made from. */
    ComputePipelineDescriptor descriptor();
}
