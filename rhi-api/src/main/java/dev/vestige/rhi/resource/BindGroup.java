package dev.vestige.rhi.resource;

/** An immutable set of resources, bound together as one GLSL {@code set}. It does not own them. */
public interface BindGroup extends Resource {
    /** What the group was made from. */
    BindGroupDescriptor descriptor();
}
