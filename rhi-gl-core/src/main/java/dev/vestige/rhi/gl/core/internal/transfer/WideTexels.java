package dev.vestige.rhi.gl.core.internal.transfer;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_RGBA32UI;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_RGBA_INTEGER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_UNSIGNED_INT;

import dev.vestige.rhi.gl.core.internal.driver.GlFormat;
import dev.vestige.rhi.resource.Format;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;

/** OpenGL ES only promises to read four channels of bytes or of 32-bit numbers. This packs those as a format has them. */
final class WideTexels {
    private static final int SMALL_MIN_EXPONENT = -14;
    private static final int SMALL_INFINITE_EXPONENT = 31;

    private final Format narrow;
    private final GlFormat wide;
    private final int channelBytes;

    private WideTexels(Format narrow, GlFormat wide, int channelBytes) {
        this.narrow = narrow;
        this.wide = wide;
        this.channelBytes = channelBytes;
    }

    /** Null for a format that is read as it is. */
    static @Nullable WideTexels of(Format format) {
        return switch (format) {
            case R8, RG8 -> new WideTexels(format, GlFormat.of(Format.RGBA8), 1);
            case RG11B10F, R16F, RG16F, RGBA16F, R32F, RG32F -> new WideTexels(format, GlFormat.of(Format.RGBA32F), 4);
            case R32_UINT -> new WideTexels(format, new GlFormat(GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT), 4);
            default -> null;
        };
    }

    GlFormat format() {
        return wide;
    }

    int bytes() {
        return 4 * channelBytes;
    }

    ByteBuffer narrow(ByteBuffer texels) {
        ByteBuffer packed = BufferUtils.createByteBuffer(texels.capacity() / bytes() * narrow.bytes());
        for (int at = 0; at < texels.capacity(); at += bytes()) {
            if (narrow == Format.RG11B10F) {
                packed.putInt(magnitude(texels.getFloat(at), 6)
                        | magnitude(texels.getFloat(at + 4), 6) << 11
                        | magnitude(texels.getFloat(at + 8), 5) << 22);
            } else if (narrow.bytes() == narrow.channels() * channelBytes) {
                packed.put(packed.position(), texels, at, narrow.bytes()).position(packed.position() + narrow.bytes());
            } else {
                for (int channel = 0; channel < narrow.channels(); channel++) {
                    int bits = texels.getInt(at + 4 * channel);
                    packed.putShort((short) ((bits >>> 31) << 15 | magnitude(Float.intBitsToFloat(bits), 10)));
                }
            }
        }
        return packed.flip();
    }

    /** The five bits of exponent and the mantissa of a value that came from such a float, and so needs no rounding. */
    private static int magnitude(float value, int mantissaBits) {
        if (!Float.isFinite(value)) {
            return SMALL_INFINITE_EXPONENT << mantissaBits | (Float.isNaN(value) ? 1 << (mantissaBits - 1) : 0);
        }
        int exponent = Math.max(Math.getExponent(value), SMALL_MIN_EXPONENT);
        // A normal value's leading one carries into the exponent; a subnormal has none.
        return ((exponent - SMALL_MIN_EXPONENT) << mantissaBits)
                + (int) Math.scalb(Math.abs(value), mantissaBits - exponent);
    }
}
