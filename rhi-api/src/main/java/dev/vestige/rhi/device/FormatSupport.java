package dev.vestige.rhi.device;

/** What a device can do with a format, beyond sampling its nearest texel, which works for all but compressed formats. */
public enum FormatSupport {
    /** Linear filtering; for a depth format, that of a comparison; for a compressed one, any use at all. */
    FILTER,
    /** Being an attachment. */
    RENDER,
    /** Blending. */
    BLEND,
    /** Being an attachment with 4 samples. */
    MULTISAMPLE,
    /** Being a storage texture. */
    STORAGE
}
