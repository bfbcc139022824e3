package dev.vestige.window;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A finished frame, as desktop toolkits take it.
 *
 * @param argb rows from the top, of {@code 0xAARRGGBB}: sRGB-encoded, and multiplied by alpha
 */
@SuppressWarnings("ArrayRecordComponent") // Toolkits wrap the array, with no copy.
public record Pixels(int width, int height, int[] argb) {
    /** Converts RGBA bytes with straight alpha. */
    void fill(ByteBuffer rgba) {
        rgba.order(ByteOrder.BIG_ENDIAN).asIntBuffer().get(argb);
        for (int i = 0; i < argb.length; i++) {
            int straight = Integer.rotateRight(argb[i], Byte.SIZE);
            argb[i] = straight >>> 24 == 0xFF ? straight : premultiplied(straight);
        }
    }

    private static int premultiplied(int straight) {
        int alpha = straight >>> 24;
        int result = alpha << 24;
        for (int shift = 0; shift < 24; shift += Byte.SIZE) {
            result |= ((((straight >> shift) & 0xFF) * alpha + 127) / 255) << shift;
        }
        return result;
    }
}
