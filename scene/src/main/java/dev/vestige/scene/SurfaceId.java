package dev.vestige.scene;

/** What kind of thing a node is, as far as effects care. A renderer stores it with each pixel of a solid surface. */
public enum SurfaceId {
    /** The world. The default, and the background's. */
    SCENE,

    /** A character. The default of an actor with a skin. */
    CHARACTER,

    /** A visual effect. Blended surfaces with this ID are drawn last, and post materials leave them alone. */
    EFFECT,

    /** Free for the program to use. */
    USER
}
