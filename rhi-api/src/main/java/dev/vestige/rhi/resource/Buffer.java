package dev.vestige.rhi.resource;

/** A run of bytes in device memory, whose contents are undefined until written. */
public interface Buffer extends Resource {
    /** What the buffer was made from. */
    BufferDescriptor descriptor();
}
