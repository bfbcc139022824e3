package dev.vestige.scene.material;

/** Which sides of a triangle are drawn. */
public enum Sides {
    /** Only the side from which its vertices run counter-clockwise. */
    FRONT,
    /** Only the other side, which is lit with the normal reversed. */
    BACK,
    /** Both; the back is lit with the normal reversed. */
    BOTH
}
