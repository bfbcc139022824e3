package dev.vestige.rhi.internal.filter;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A copy of the block that was last set, whose length is a multiple of 4. */
final class LastBytes {
    private static final int UNKNOWN = -1;

    private final long[] words;
    private int length = UNKNOWN;
    private ByteOrder order = ByteOrder.nativeOrder();

    LastBytes(int capacity) {
        words = new long[capacity / Long.BYTES];
    }

    void forget() {
        length = UNKNOWN;
    }

    /** Remembers the remaining bytes, and says whether they may differ from the last. */
    boolean changeTo(ByteBuffer data) {
        int start = data.position();
        int bytes = data.remaining();
        long difference = bytes ^ length;
        length = bytes;
        // Equal words that were read in different byte orders are different bytes.
        if (data.order() != order) {
            order = data.order();
            difference = 1;
        }
        int whole = bytes / Long.BYTES;
        for (int i = 0; i < whole; i++) {
            difference |= replace(i, data.getLong(start + i * Long.BYTES));
        }
        if (bytes % Long.BYTES != 0) {
            difference |= replace(whole, data.getInt(start + whole * Long.BYTES));
        }
        return difference != 0;
    }

    private long replace(int index, long word) {
        long difference = words[index] ^ word;
        words[index] = word;
        return difference;
    }
}
