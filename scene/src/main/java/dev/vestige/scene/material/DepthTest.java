package dev.vestige.scene.material;

/** Where a surface shows, given the depth that earlier surfaces have written. */
public enum DepthTest {
    /** Where nothing is in front of it. */
    NEARER,
    /** Only where something is in front of it, as for a silhouette through a wall. Such a surface writes no depth. */
    FARTHER,
    /** Everywhere. */
    ALWAYS
}
