package dev.vestige.rhi.device;

/** Something that only some devices do. */
public enum Capability {
    /** Compute pipelines, storage buffers and storage textures. */
    COMPUTE,
    /** Colour inputs are read without leaving the pass. Without it they still work, through a barrier or a copy. */
    FRAMEBUFFER_FETCH,
    /** A draw that reads the attachment it draws to sees its own earlier primitives too. */
    COHERENT_FETCH,
    /** Depth inputs are read without leaving the pass. Without it they still work, through a barrier or a copy. */
    DEPTH_FETCH,
    /** Timestamps. */
    TIMESTAMPS
}
