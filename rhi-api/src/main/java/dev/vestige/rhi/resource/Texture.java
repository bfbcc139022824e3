package dev.vestige.rhi.resource;

/** An image in device memory, with row 0 at the top. Its contents are undefined until written or drawn. */
public interface Texture extends Resource {
    /** What the texture was made from. */
    TextureDescriptor descriptor();
}
