package dev.vestige.scene;

/** The curve that brings a scene's light, after exposure, into the range of a display. */
public enum ToneMapping {
    /** Khronos PBR Neutral, which keeps base colours true and compresses only the highlights. */
    NEUTRAL,
    /** The ACES filmic curve, with more contrast. */
    ACES,
    /** John Hable's filmic curve. */
    HABLE,
    /** No curve: whatever is brighter than white is clipped. */
    NONE
}
