package dev.vestige.pipeline.settings;

/** How scene colour is stored. Shaders read and write all of them alike. */
public enum SceneColor {
    /** The square root of light over its range in 10 bits, and the ID in 2. The default. */
    RGB10A2,

    /** Half floats: twice the bytes, and no limit to speak of. */
    RGBA16F,

    /** 8-bit sRGB with a range of at most 4, which needs no float format. */
    RGBA8
}
