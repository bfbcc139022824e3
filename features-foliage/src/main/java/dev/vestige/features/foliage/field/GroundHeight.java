package dev.vestige.features.foliage.field;

/** The height of what plants stand on. Pushers are measured against it, a few times each in every frame. */
@FunctionalInterface
public interface GroundHeight {
    /** The world's Y at a place, in metres, or NaN where there is no ground. It should allocate nothing. */
    float heightAt(float x, float z);
}
