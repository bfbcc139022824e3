package dev.vestige.rhi.resource;

/** What a shader declares at one binding of a group. */
public enum BindingType {
    /** A {@code std140} uniform block. */
    UNIFORM_BUFFER,
    /** A uniform block that is moved by an offset each time the group is set. A group has at most one. */
    DYNAMIC_UNIFORM_BUFFER,
    /** A {@code std430} storage block: read and written by compute shaders, read by fragment shaders. */
    STORAGE_BUFFER,
    /** A texture with its sampler: {@code sampler2D} and its like. */
    SAMPLED_TEXTURE,
    /** An {@code image2D} or its like, in a compute shader. */
    STORAGE_TEXTURE,
    /** A {@code subpassInput}: an attachment of the current pass, read at the fragment's own pixel. */
    INPUT_ATTACHMENT
}
