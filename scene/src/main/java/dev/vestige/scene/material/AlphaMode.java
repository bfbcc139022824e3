package dev.vestige.scene.material;

/** What the base colour's alpha means. */
public enum AlphaMode {
    /** Nothing. */
    OPAQUE,
    /** The surface is solid where alpha reaches {@link Material#alphaCutoff()}, and absent elsewhere. */
    MASK,
    /** The surface is blended over what lies behind it, as {@link Material#blending()} says. */
    BLEND
}
