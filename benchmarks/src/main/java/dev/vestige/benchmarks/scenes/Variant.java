package dev.vestige.benchmarks.scenes;

import dev.vestige.scene.material.Shading;

/** A way to draw a scene. */
public enum Variant {
    /** As specified. */
    DEFAULT,
    /** With metallic-roughness materials, which is what a glTF file gives. */
    PBR,
    /** With no wounds, or no pushers. */
    NONE,
    /** Every pixel loops over every wound. */
    PLAIN_LOOP,
    /** Each stain is a projected box, in a draw of its own. */
    BOXES,
    /** The stains' whole target is copied out and back for each new one. */
    FULL_COPY,
    /** All of a large field is captured and blurred in every frame. */
    FULL_FIELD,
    /** The showcase's whole frame alone, with no time for each feature. */
    STEADY,
    /** The showcase with hits, a skill, changes of weather and a day that plays, to find hitches. */
    EVENTS,
    /** Every draw sets all its state again, as a renderer that tracks none would. The CPU is the limit. */
    REBIND,
    /** As {@link #REBIND}, with few cubes that are so large that the GPU is the limit. */
    REBIND_FILL;

    /** The shading of a scene's materials. */
    public Shading shading() {
        return this == PBR ? Shading.PBR : Shading.LAMBERT;
    }
}
