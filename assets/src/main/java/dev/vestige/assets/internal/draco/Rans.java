package dev.vestige.assets.internal.draco;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Decodes a few kinds of symbol from Draco's entropy coding (rANS), which is read from its last byte to its first. */
final class Rans {
    private final ByteBuffer bytes;
    private final int[] probabilities;
    private final int precisionBits;
    private final int leastState;
    private int unread;
    private int state;

    /** Reads the size and the bytes. The probabilities are out of 2 to the power of {@code precisionBits}. */
    Rans(DracoReader in, int[] probabilities, int precisionBits, int leastState) {
        if (Arrays.stream(probabilities).sum() != 1 << precisionBits) throw in.fault("the probabilities do not add up");
        this.probabilities = probabilities;
        this.precisionBits = precisionBits;
        this.leastState = leastState;
        bytes = in.bytes(in.varint());
        unread = bytes.limit();
        int last = unread == 0 ? -1 : take();
        if (last < 0 || last >> 6 > unread) throw in.fault("the coder has no starting state");
        state = last & 0x3F;
        for (int more = last >> 6; more > 0; more--) state = state << Byte.SIZE | take();
        state += leastState;
    }

    int next() {
        while (state < leastState && unread > 0) state = state << Byte.SIZE | take();
        int symbol = 0;
        int rest = state & ((1 << precisionBits) - 1);
        while (rest >= probabilities[symbol]) rest -= probabilities[symbol++];
        state = (state >>> precisionBits) * probabilities[symbol] + rest;
        return symbol;
    }

    /** For a coder of flags, whose first symbol means true. */
    boolean nextFlag() {
        return next() == 0;
    }

    private int take() {
        return Byte.toUnsignedInt(bytes.get(--unread));
    }
}
