package dev.vestige.pipeline.settings;

/** A preset that each feature turns into its own resolutions, sample counts and distances. */
public enum Quality {
    /** The cheapest. */
    LOW,
    /** For modest GPUs. */
    MEDIUM,
    /** The default. */
    HIGH,
    /** The best-looking. */
    EPIC
}
