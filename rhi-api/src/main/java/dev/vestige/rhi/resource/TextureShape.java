package dev.vestige.rhi.resource;

/** How a texture's layers are arranged, which decides its GLSL sampler type. */
public enum TextureShape {
    /** One layer: {@code sampler2D}. */
    FLAT,
    /** Any number of layers: {@code sampler2DArray}. */
    ARRAY,
    /** Six square layers in the order +X, -X, +Y, -Y, +Z, -Z: {@code samplerCube}. */
    CUBE,
    /** Slices that are filtered and halved like width and height: {@code sampler3D}. Never an attachment. */
    VOLUME
}
