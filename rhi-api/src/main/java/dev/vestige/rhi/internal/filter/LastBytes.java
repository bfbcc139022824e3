package dev.vestige.rhi.internal.filter;

import java.nio.ByteBuffer;

/** A copy of the block that was last set, which is never empty. */
final class LastBytes {
    private final ByteBuffer last;

    LastBytes(int capacity) {
        last = ByteBuffer.allocateDirect(capacity).limit(0);
    }

    void forget() {
        last.limit(0);
    }

    /** Remembers the remaining bytes, and says whether they differ from the last. */
    boolean changeTo(ByteBuffer data) {
        if (last.equals(data)) {
            return false;
        }
        last.limit(data.remaining()).put(0, data, data.position(), data.remaining());
        return true;
    }
}
