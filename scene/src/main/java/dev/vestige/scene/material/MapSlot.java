package dev.vestige.scene.material;

/** The uses of a {@link TextureMap} in a material, with glTF's channels. */
public enum MapSlot {
    /** Multiplies the base colour and its alpha. */
    BASE_COLOR,
    /** Blue multiplies metallic and green multiplies roughness. */
    METALLIC_ROUGHNESS,
    /** A normal in tangent space, with +X to the image's right and +Y to its top. */
    NORMAL,
    /** Red scales the ambient light. */
    OCCLUSION,
    /** Multiplies the emissive colour. */
    EMISSIVE;

    /** Returns whether the image's colour is sRGB-encoded in this use; otherwise it is linear data. */
    public boolean isSrgb() {
        return this == BASE_COLOR || this == EMISSIVE;
    }
}
