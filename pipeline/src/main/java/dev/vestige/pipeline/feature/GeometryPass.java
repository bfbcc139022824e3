package dev.vestige.pipeline.feature;

/** A kind of stage that draws the scene's surfaces. Its shaders have a macro such as {@code OPAQUE_PASS}. */
public enum GeometryPass {
    /** Depth alone: the pre-pass, which also has the macro {@code PRE_PASS}, and features' depth stages. */
    DEPTH,

    /** Opaque and masked surfaces. */
    OPAQUE,

    /** Blended surfaces, over the opaque ones. */
    TRANSLUCENT,

    /** The separate translucency: blended surfaces whose ID is {@code EFFECT}. It has {@code TRANSLUCENT_PASS} too. */
    EFFECTS;

    /** Whether what it draws is blended. */
    public boolean blends() {
        return this == TRANSLUCENT || this == EFFECTS;
    }
}
