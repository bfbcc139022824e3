package dev.vestige.pipeline.settings;

/** What the picture shows of each surface. All but {@link #LIT} skip exposure and tone mapping. */
public enum Show {
    /** Its shaded colour. The default. */
    LIT,
    /** Its base colour, unlit. */
    BASE_COLOR,
    /** Its shading normal in view space, stored as {@code n * 0.5 + 0.5} with no sRGB encoding. */
    NORMAL
}
