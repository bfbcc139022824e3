package dev.vestige.rhi.testing.conformance;

import static dev.vestige.rhi.testing.conformance.Bytes.bytes;
import static dev.vestige.rhi.testing.conformance.Bytes.floats;
import static dev.vestige.rhi.testing.conformance.Bytes.ints;
import static dev.vestige.rhi.testing.conformance.Bytes.join;
import static dev.vestige.rhi.testing.conformance.Bytes.shorts;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.resource.Format;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/** One texel of a colour format, worked out from the format's definition: its bytes, and what a shader sees. */
record Texel(Format format, ByteBuffer stored, Vec4 value) {
    static List<Texel> all() {
        return Arrays.stream(Format.values())
                .filter(format -> !format.hasDepth() && !format.isCompressed())
                .map(Texel::of)
                .toList();
    }

    static List<Texel> with(FormatSupport support, Device device) {
        return all().stream()
                .filter(texel -> device.capabilities().supports(texel.format, support))
                .toList();
    }

    private static Texel of(Format format) {
        return switch (format) {
            case R8 -> new Texel(format, bytes(51), new Vec4(0.2, 0, 0, 1));
            case RG8 -> new Texel(format, bytes(51, 204), new Vec4(0.2, 0.8, 0, 1));
            case RGBA8 -> new Texel(format, bytes(51, 102, 153, 204), new Vec4(0.2, 0.4, 0.6, 0.8));
            case RGBA8_SRGB -> new Texel(format, bytes(188, 137, 225, 102), new Vec4(0.50289, 0.25016, 0.75294, 0.4));
            case RGB10A2 ->
                new Texel(
                        format,
                        ints(341 | 682 << 10 | 93 << 20 | 1 << 30),
                        new Vec4(1 / 3.0, 2 / 3.0, 1 / 11.0, 1 / 3.0));
            case RG11B10F -> new Texel(format, ints(0x3E0 | 0x340 << 11 | 0x230 << 22), new Vec4(1.5, 0.25, 6, 1));
            case R16F -> new Texel(format, shorts(0x3E00), new Vec4(1.5, 0, 0, 1));
            case RG16F -> new Texel(format, shorts(0x3E00, 0xC000), new Vec4(1.5, -2, 0, 1));
            case RGBA16F -> new Texel(format, shorts(0x3E00, 0xC000, 0x5640, 0x3400), new Vec4(1.5, -2, 100, 0.25));
            case R32F -> new Texel(format, floats(100_000.5), new Vec4(100_000.5, 0, 0, 1));
            case RG32F -> new Texel(format, floats(100_000.5, -2), new Vec4(100_000.5, -2, 0, 1));
            case RGBA32F -> new Texel(format, floats(100_000.5, -2, 3, 0.25), new Vec4(100_000.5, -2, 3, 0.25));
            case R32_UINT -> new Texel(format, ints(16_777_213), new Vec4(16_777_213, 0, 0, 1));
            default -> throw new IllegalArgumentException(format + " holds no single texel of colour");
        };
    }

    /** How far off a shader may read it: the APIs let drivers approximate the sRGB curve. */
    double precision() {
        return format == Format.RGBA8_SRGB ? Cases.STEP : 1e-4;
    }

    /** Six texels, of which the first and the fifth are this one and the rest are zeros. */
    ByteBuffer pattern() {
        return join(stored, Bytes.zeros(3 * format.bytes()), stored, Bytes.zeros(format.bytes()));
    }

    /** Fails unless a readback holds this texel so many times over, after a conversion from its value. */
    void assertFills(ByteBuffer actual, int texels) {
        Bytes.assertNear(Bytes.repeat(stored, texels), actual, format == Format.RGBA8_SRGB ? 1 : 0, format);
    }
}
