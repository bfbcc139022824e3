package dev.vestige.pipeline.quads;

/** When in the frame something translucent is drawn. */
public enum Translucency {
    /** With the world, so post materials and dimming apply to it. */
    ORDINARY,
    /** After post materials and dimming, which leave it alone. Bloom, distortion and tone mapping still apply. */
    SEPARATE
}
