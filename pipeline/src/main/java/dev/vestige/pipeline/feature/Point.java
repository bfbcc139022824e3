package dev.vestige.pipeline.feature;

/** A place in the frame. Stages at one point run in the order of their features, then in the order added. */
public enum Point {
    /** Before any surface is shaded: for shadow maps, fields and other targets that materials read. */
    BEFORE_SCENE,

    /** When scene colour and depth hold the opaque and masked surfaces. */
    AFTER_OPAQUE,

    /** When scene colour holds the blended surfaces too, but for effects. */
    AFTER_TRANSLUCENT,

    /** When scene colour is complete: for side passes that read it. */
    AFTER_EFFECTS,

    /** For stages that filter {@link FrameBuilder#finalColor}. They can read scene colour anywhere and stay one draw. */
    BEFORE_TONE_MAPPING,

    /** When the picture holds display colours. */
    AFTER_TONE_MAPPING
}
