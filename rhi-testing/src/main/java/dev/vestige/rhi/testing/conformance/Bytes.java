package dev.vestige.rhi.testing.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;

/** Direct buffers in native order, from literals. */
final class Bytes {
    private Bytes() {}

    static ByteBuffer zeros(int size) {
        return ByteBuffer.allocateDirect(size).order(ByteOrder.nativeOrder());
    }

    static ByteBuffer bytes(int... values) {
        ByteBuffer buffer = zeros(values.length);
        Arrays.stream(values).forEach(value -> buffer.put((byte) value));
        return buffer.flip();
    }

    static ByteBuffer shorts(int... values) {
        ByteBuffer buffer = zeros(values.length * Short.BYTES);
        Arrays.stream(values).forEach(value -> buffer.putShort((short) value));
        return buffer.flip();
    }

    static ByteBuffer ints(int... values) {
        ByteBuffer buffer = zeros(values.length * Integer.BYTES);
        buffer.asIntBuffer().put(values);
        return buffer;
    }

    static ByteBuffer floats(double... values) {
        return ints(Arrays.stream(values)
                .mapToInt(value -> Float.floatToIntBits((float) value))
                .toArray());
    }

    /** 0, 1, 2 and so on up to 250, again and again: the period is prime, so a slip by a power of two shows. */
    static ByteBuffer counting(int size) {
        ByteBuffer buffer = zeros(size);
        for (int i = 0; i < size; i++) {
            buffer.put(i, (byte) (i % 251));
        }
        return buffer;
    }

    static ByteBuffer join(ByteBuffer... parts) {
        ByteBuffer buffer =
                zeros(Arrays.stream(parts).mapToInt(ByteBuffer::remaining).sum());
        Arrays.stream(parts).forEach(part -> buffer.put(part.duplicate()));
        return buffer.flip();
    }

    static ByteBuffer repeat(ByteBuffer part, int times) {
        return join(Collections.nCopies(times, part).toArray(ByteBuffer[]::new));
    }

    /** Fails unless the buffers have one length, and each byte is within {@code levels} of its counterpart. */
    static void assertNear(ByteBuffer expected, ByteBuffer actual, int levels, Object what) {
        assertEquals(expected.remaining(), actual.remaining(), "bytes in " + what);
        for (int i = 0; i < expected.remaining(); i++) {
            int off = Byte.toUnsignedInt(expected.get(expected.position() + i))
                    - Byte.toUnsignedInt(actual.get(actual.position() + i));
            if (Math.abs(off) > levels) {
                fail(what + " differs at byte " + i + ": from byte " + (i & ~15) + " it should be "
                        + hex(expected, i & ~15) + " but is " + hex(actual, i & ~15));
            }
        }
    }

    private static String hex(ByteBuffer buffer, int from) {
        byte[] shown = new byte[Math.min(16, buffer.remaining() - from)];
        buffer.get(buffer.position() + from, shown);
        return HexFormat.ofDelimiter(" ").formatHex(shown);
    }
}
