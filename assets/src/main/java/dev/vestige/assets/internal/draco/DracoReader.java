package dev.vestige.assets.internal.draco;

import dev.vestige.assets.internal.Fault;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;

/** Reads, and steps over, the pieces that a Draco stream is made of. */
final class DracoReader {
    private static final int TAGGED = 0;
    private static final int RAW = 1;

    private static final int TAG_PRECISION_BITS = 12;
    private static final int MOST_PRECISION_BITS = 20;
    private static final int LEAST_FLAG_STATE = 4096;

    /** Only tags, which go up to 32, and the five steps of a traversal are ever decoded. */
    private static final int MOST_SYMBOLS = 33;

    private static final int ZERO_RUN = 3;

    private final ByteBuffer data;
    private int at;

    DracoReader(ByteBuffer data) {
        this.data = data;
    }

    int u8() {
        skip(1);
        return Byte.toUnsignedInt(data.get(at - 1));
    }

    long u32() {
        return Integer.toUnsignedLong(bytes(Integer.BYTES).getInt());
    }

    /** Seven bits to a byte, lowest first. */
    int varint() {
        long value = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 7) {
            int next = u8();
            value |= (long) (next & 0x7F) << shift;
            if (value > Integer.MAX_VALUE) break;
            if (next < 0x80) return (int) value;
        }
        throw fault("a count is over " + Integer.MAX_VALUE);
    }

    void skip(long bytes) {
        if (bytes > data.limit() - at) {
            throw new Fault("truncated: the Draco data needs " + (at + bytes) + " bytes, but has " + data.limit());
        }
        at += (int) bytes;
    }

    void skipVarints(long count) {
        for (long i = 0; i < count; i++) varint();
    }

    ByteBuffer bytes(long count) {
        int start = at;
        skip(count);
        return data.slice(start, at - start).order(ByteOrder.LITTLE_ENDIAN);
    }

    BitSet bits(long count) {
        return BitSet.valueOf(bytes(bytesFor(count)));
    }

    /** Entropy-coded flags: the probability of false in 256ths, a size and the data. */
    Rans flags() {
        int ofTrue = -u8() & 0xFF;
        return new Rans(this, new int[] {ofTrue, 256 - ofTrue}, Byte.SIZE, LEAST_FLAG_STATE);
    }

    /** Steps over entropy-coded numbers, which come in groups. */
    void skipSymbols(int groups, int perGroup) {
        if (groups == 0) return;
        if (isTagged()) {
            // Each tag is the length in bits of a group's numbers, which follow all the tags. Nothing else says where
            // they end.
            Rans tags = coder(TAG_PRECISION_BITS);
            long bits = 0;
            for (int i = 0; i < groups; i++) bits += tags.next();
            skip(bytesFor(bits * perGroup));
        } else {
            skip(1);
            probabilities();
            skip(varint());
        }
    }

    /** Decodes entropy-coded numbers that are each less than a small bound. */
    byte[] symbols(int count, int bound) {
        byte[] symbols = new byte[count];
        if (count == 0) return symbols;
        boolean tagged = isTagged();
        int precision = tagged ? 0 : Math.min(3 * u8() / 2, MOST_PRECISION_BITS);
        Rans coder = coder(Math.max(precision, TAG_PRECISION_BITS));
        long length = 0;
        for (int i = 0; i < count; i++) {
            symbols[i] = (byte) coder.next();
            length += symbols[i];
        }
        BitSet bits = bits(tagged ? length : 0);
        for (int i = 0, bit = 0; i < count; i++) {
            long symbol = tagged ? 0 : symbols[i];
            for (int place = 0; tagged && place < symbols[i]; place++) symbol |= (bits.get(bit++) ? 1L : 0) << place;
            if (symbol >= bound) throw fault("a symbol is " + symbol + "; it must be less than " + bound);
            symbols[i] = (byte) symbol;
        }
        return symbols;
    }

    private boolean isTagged() {
        int scheme = u8();
        if (scheme != TAGGED && scheme != RAW) throw fault("the coding scheme is " + scheme + "; it must be 0 or 1");
        return scheme == TAGGED;
    }

    private Rans coder(int precisionBits) {
        return new Rans(this, probabilities(), precisionBits, 4 << precisionBits);
    }

    /** Reads a table, and returns the probabilities of its first symbols. */
    private int[] probabilities() {
        int[] probabilities = new int[MOST_SYMBOLS];
        int count = varint();
        for (long symbol = 0; symbol < count; symbol++) {
            int first = u8();
            int probability = first >> 2;
            if ((first & 3) == ZERO_RUN) {
                symbol += probability;
                continue;
            }
            for (int extra = 1; extra <= (first & 3); extra++) probability |= u8() << (Byte.SIZE * extra - 2);
            if (symbol < MOST_SYMBOLS) probabilities[(int) symbol] = probability;
        }
        return probabilities;
    }

    private static long bytesFor(long bits) {
        return (bits + Byte.SIZE - 1) / Byte.SIZE;
    }

    int atMost(String things, long count, int most) {
        if (count > most) throw fault(count + " " + things + " exceed the " + most + " that its triangles allow");
        return (int) count;
    }

    Fault fault(String problem) {
        return new Fault("the Draco data is damaged before its byte " + at + ": " + problem);
    }
}
