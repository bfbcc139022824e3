package dev.vestige.samples.creatures;

import java.util.Locale;

/** The clips that every {@link Species} has. Each stays on the spot. */
public enum Move {
    /** Stands, breathes, looks about and blinks. */
    IDLE,
    /** One cycle of the slow gait. */
    WALK,
    /** One cycle of the fast gait. */
    RUN,
    /** Topples onto its right side. It is meant to be played once. */
    FALL;

    private final String clip = name().toLowerCase(Locale.ROOT);

    /** The clip's name in the model. */
    public String clip() {
        return clip;
    }
}
