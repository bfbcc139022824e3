package dev.vestige.features.decal;

/** How a mark is drawn. */
public enum Technique {
    /** By a character's own material, on its skin. */
    WOUND,

    /** As a box from the scene's pool, which moves with the target and shows on whatever is in it but characters. */
    PROJECTED,

    /** Stamped once into the ground's texture. */
    STAIN,

    /** As triangles cut from the target, which move with it. */
    MESH
}
