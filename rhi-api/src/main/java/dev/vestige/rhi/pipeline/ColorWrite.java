package dev.vestige.rhi.pipeline;

/** Which channels of the colour attachments a pipeline changes. */
public enum ColorWrite {
    /** Colour and alpha. */
    ALL,
    /** Colour alone. */
    RGB,
    /** Alpha alone. */
    ALPHA,
    /** Nothing. */
    NONE
}
