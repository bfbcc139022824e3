package dev.vestige.pipeline.feature;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Makes texels of {@code RGBA16F}. Java has its own conversion to half floats only from version 20. */
public final class Halves {
    private static final float LARGEST = 65504;

    private Halves() {}

    /** An empty buffer with room for so many texels. */
    public static ByteBuffer texels(int count) {
        return ByteBuffer.allocateDirect(8 * count).order(ByteOrder.nativeOrder());
    }

    /** Appends an opaque texel. */
    public static void put(ByteBuffer texels, float red, float green, float blue) {
        texels.putShort(of(red)).putShort(of(green)).putShort(of(blue)).putShort(of(1));
    }

    /** The nearest finite half float. */
    public static short of(float value) {
        // Scaling moves the exponent to a half's bias, and makes a half's subnormals subnormal here too.
        int bits = Float.floatToRawIntBits(Math.min(Math.abs(value), LARGEST) * 0x1p-112f);
        return (short) ((value < 0 ? 0x8000 : 0) | ((bits + 0x1000) >> 13));
    }
}
