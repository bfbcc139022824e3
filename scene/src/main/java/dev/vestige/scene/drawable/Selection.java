package dev.vestige.scene.drawable;

/** Which of the visible nodes on a view's layers are wanted. */
public enum Selection {
    /** All of them. */
    VISIBLE,
    /** Those that cast shadows. */
    SHADOW_CASTERS
}
