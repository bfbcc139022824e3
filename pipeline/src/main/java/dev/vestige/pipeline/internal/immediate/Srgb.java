package dev.vestige.pipeline.internal.immediate;

/** The sRGB transfer function. */
public final class Srgb {
    private Srgb() {}

    /** The byte, from 0 to 255, for an amount of linear light. */
    public static int encode(float linear) {
        double encoded = linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
        return (int) Math.round(255 * Math.min(encoded, 1));
    }
}
