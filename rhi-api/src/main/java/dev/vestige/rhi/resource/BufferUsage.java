package dev.vestige.rhi.resource;

/** What a buffer may be bound as. Every buffer can be written, copied and read back. */
public enum BufferUsage {
    /** Vertex or instance attributes. */
    VERTEX,
    /** Indices. */
    INDEX,
    /** A uniform block. */
    UNIFORM,
    /** A storage block; needs the compute capability. */
    STORAGE
}
