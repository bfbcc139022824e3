package dev.vestige.rhi.spi;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** What backends' readbacks share. */
public final class Readbacks {
    private Readbacks() {}

    /** A direct buffer in native order with so many bytes remaining from 0: the spare if it will do, or else a new one. */
    public static ByteBuffer room(@Nullable ByteBuffer spare, int bytes) {
        boolean fits = spare != null && spare.isDirect() && !spare.isReadOnly() && spare.capacity() >= bytes;
        ByteBuffer room = spare != null && fits ? spare.clear().limit(bytes) : ByteBuffer.allocateDirect(bytes);
        return room.order(ByteOrder.nativeOrder());
    }
}
