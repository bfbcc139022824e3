package dev.vestige.rhi.pass;

/** What becomes of an attachment when its pass ends. */
public enum Store {
    /** It is written to memory. */
    KEEP,
    /** Its contents become undefined. */
    DISCARD
}
