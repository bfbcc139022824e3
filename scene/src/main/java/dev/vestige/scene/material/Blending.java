package dev.vestige.scene.material;

/** How a translucent surface joins what lies behind it, in linear light. Surfaces of all three kinds are sorted together. */
public enum Blending {
    /** Its colour times its alpha, over what the alpha lets through. For smoke and cloth. */
    ALPHA,
    /**
     * Its colour as it is, over what the alpha lets through. For glass, whose highlights stay bright, and for a flame that
     * turns into smoke: with an alpha of 0 it only adds light.
     */
    PREMULTIPLIED,
    /** Its colour times its alpha, added; it hides nothing. For sparks and glows. */
    ADDITIVE
}
