package dev.vestige.features.foliage.plant;

/** A number for each place on the ground: a height, a mask or a shade. */
@FunctionalInterface
public interface GroundFunction {
    /** The value at a place in the world. */
    float at(float x, float z);
}
