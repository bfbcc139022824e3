package dev.vestige.pipeline.settings;

/** A preset for how many render passes a frame may take. */
public enum Tier {
    /** Every stage is a pass of its own: the oracle for tests and the baseline for speed. */
    MULTI_PASS,
    /** Stages share passes and draws wherever their reads allow. The default. */
    MERGED,
    /** As {@link #MERGED}, and features that read neighbouring pixels decline. */
    SINGLE_PASS
}
