package dev.vestige.rhi.resource;

/** What a texture is for. One that is neither multisampled nor memoryless can also be written, copied and read back. */
public enum TextureUsage {
    /** Read anywhere by shaders, through a sampler. */
    SAMPLED,
    /** Drawn to by a render pass, and read at the same pixel inside it. */
    ATTACHMENT,
    /** Read and written as an image by compute shaders. */
    STORAGE,
    /** With {@link #ATTACHMENT} alone: never loaded or stored, so a tile-based GPU gives it no memory. */
    MEMORYLESS
}
