package dev.vestige.assets.internal.draco;

import dev.vestige.assets.internal.Fault;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Reads, and steps over, the pieces that a Draco stream is made of. */
final class DracoReader {
    private static final int TAGGED = 0;
    private static final int RAW = 1;

    /** Tags are entropy-coded (rANS), with probabilities in 4096ths. */
    private static final int PRECISION = 1 << 12;

    private static final int LEAST_STATE = 4 * PRECISION;
    private static final int MOST_TAGS = 33;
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

    void skipBits(long bits) {
        skip((bits + Byte.SIZE - 1) / Byte.SIZE);
    }

    /** Steps over entropy-coded flags: a probability, a size and the data. */
    void skipFlags() {
        skip(1);
        skip(varint());
    }

    /** Steps over entropy-coded numbers. */
    void skipSymbols(int count) {
        if (count == 0) return;
        int scheme = u8();
        if (scheme == RAW) {
            skip(1);
            probabilities(0);
            skip(varint());
        } else if (scheme == TAGGED) {
            skipBits(sumOfTags(count));
        } else {
            throw fault("the coding scheme is " + scheme + "; it must be 0 or 1");
        }
    }

    /** Reads a table, and returns the probabilities of its first symbols. */
    private int[] probabilities(int kept) {
        int[] probabilities = new int[kept];
        int count = varint();
        for (long symbol = 0; symbol < count; symbol++) {
            int first = u8();
            int probability = first >> 2;
            if ((first & 3) == ZERO_RUN) {
                symbol += probability;
                continue;
            }
            for (int extra = 1; extra <= (first & 3); extra++) probability |= u8() << (Byte.SIZE * extra - 2);
            if (symbol < kept) probabilities[(int) symbol] = probability;
        }
        return probabilities;
    }

    /** Each tag is the length in bits of a number that follows them all, and nothing else says where those end. */
    private long sumOfTags(int count) {
        int[] probabilities = probabilities(MOST_TAGS);
        if (Arrays.stream(probabilities).sum() != PRECISION) throw fault("the probabilities do not add up");
        int size = varint();
        int start = at;
        skip(size);
        int stateBytes = size == 0 ? 1 : 1 + (Byte.toUnsignedInt(data.get(at - 1)) >> 6);
        if (stateBytes > size) throw fault("the coder has no starting state");
        int next = at - 1;
        long state = data.get(next) & 0x3F;
        while (next > at - stateBytes) state = state << Byte.SIZE | Byte.toUnsignedInt(data.get(--next));
        state += LEAST_STATE;
        long sum = 0;
        for (int i = 0; i < count; i++) {
            while (state < LEAST_STATE && next > start) {
                state = state << Byte.SIZE | Byte.toUnsignedInt(data.get(--next));
            }
            int tag = 0;
            long rest = state % PRECISION;
            while (rest >= probabilities[tag]) rest -= probabilities[tag++];
            state = state / PRECISION * probabilities[tag] + rest;
            sum += tag;
        }
        return sum;
    }

    Fault fault(String problem) {
        return new Fault("the Draco data is damaged before its byte " + at + ": " + problem);
    }
}
