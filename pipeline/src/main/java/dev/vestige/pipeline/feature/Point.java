package dev.vestige.pipeline.feature;

/** A place in the frame. Stages at one point run in the order of their features, then in the order added. */
public enum Point {
    /** Before any surface is shaded: for shadow maps, fields and other targets that materials read. */
    BEFORE_SCENE,
    /** When scene colour and depth hold the opaque and masked surfaces. */
    AFTER_OPAQUE,
    /** When scene colour holds the blended surfaces too. */
    AFTER_TRANSLUCENT,
    /** When the picture holds display colours. */
    AFTER_TONE_MAPPING
}
