package dev.vestige.pipeline.internal.resident;

import dev.vestige.pipeline.internal.immediate.Srgb;
import dev.vestige.scene.material.Color;
import java.nio.ByteBuffer;

/** Multiplies sRGB pixels by their alpha, in linear light. */
final class Premultiplier {
    /** By alpha, and then by value. */
    private static final byte[] PRODUCTS = products();

    private Premultiplier() {}

    private static byte[] products() {
        byte[] products = new byte[256 * 256];
        for (int value = 0; value < 256; value++) {
            float linear = Color.srgb(value).b();
            for (int alpha = 0; alpha < 256; alpha++) {
                products[256 * alpha + value] = (byte) Srgb.encode(linear * alpha / 255);
            }
        }
        return products;
    }

    /** Changes all the RGBA pixels up to the buffer's limit. */
    static void apply(ByteBuffer rgba) {
        for (int pixel = 0; pixel < rgba.limit(); pixel += 4) {
            int alpha = rgba.get(pixel + 3) & 0xFF;
            for (int at = pixel; alpha < 255 && at < pixel + 3; at++) {
                rgba.put(at, PRODUCTS[256 * alpha + (rgba.get(at) & 0xFF)]);
            }
        }
    }
}
