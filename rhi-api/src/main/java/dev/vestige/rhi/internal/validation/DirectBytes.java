package dev.vestige.rhi.internal.validation;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** Gives backends the direct buffers that native calls need, whatever kind the caller has. */
final class DirectBytes {
    private @Nullable ByteBuffer scratch;

    /** The buffer itself if it is direct, or else a copy of its remaining bytes that lasts until the next call. */
    ByteBuffer of(ByteBuffer data) {
        return data.isDirect() ? data : copy(data);
    }

    private ByteBuffer copy(ByteBuffer data) {
        int size = data.remaining();
        if (scratch == null || scratch.capacity() < size) {
            // Doubling keeps uploads that grow a little every frame from allocating in every frame.
            int doubled = scratch == null ? 0 : scratch.capacity() * 2;
            scratch = ByteBuffer.allocateDirect(Math.max(size, doubled)).order(ByteOrder.nativeOrder());
        }
        return scratch.clear().put(0, data, data.position(), size).limit(size);
    }
}
