package dev.vestige.rhi.resource;

/** How a shader filters and wraps a texture. */
public interface Sampler extends Resource {
    /** What the sampler was made from. */
    SamplerDescriptor descriptor();
}
