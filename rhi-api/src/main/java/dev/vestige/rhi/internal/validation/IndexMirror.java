package dev.vestige.rhi.internal.validation;

import dev.vestige.rhi.pipeline.IndexFormat;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What is known of an index buffer's bytes. Those that are not known count as 0, which every draw may name. */
final class IndexMirror {
    private final int size;
    private @Nullable ByteBuffer bytes;

    IndexMirror(int size) {
        this.size = size;
    }

    private ByteBuffer bytes() {
        if (bytes == null) {
            bytes = ByteBuffer.allocate(size).order(ByteOrder.nativeOrder());
        }
        return bytes;
    }

    void write(int offset, ByteBuffer data) {
        bytes().put(offset, data, data.position(), data.remaining());
    }

    void copy(@Nullable IndexMirror source, int sourceOffset, int offset, int length) {
        if (source == null) {
            Arrays.fill(bytes().array(), offset, offset + length, (byte) 0);
        } else {
            bytes().put(offset, source.bytes(), sourceOffset, length);
        }
    }

    /** The largest of a run of indices, the reserved value apart. */
    long largest(IndexFormat format, int offset, int count) {
        ByteBuffer indices = bytes();
        long largest = 0;
        for (int i = 0, at = offset; i < count; i++, at += format.bytes()) {
            int index = format == IndexFormat.UINT16 ? indices.getShort(at) : indices.getInt(at);
            if (index != -1) {
                largest = Math.max(largest, index & (format == IndexFormat.UINT16 ? 0xFFFFL : 0xFFFFFFFFL));
            }
        }
        return largest;
    }
}
