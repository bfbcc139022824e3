package dev.vestige.assets.internal.font;

import dev.vestige.assets.internal.Fault;
import java.nio.ByteBuffer;

/** A run of a font's bytes, which refuses every read outside it. */
final class Table {
    private final String name;
    private final ByteBuffer bytes;

    Table(String name, ByteBuffer bytes) {
        this.name = name;
        this.bytes = bytes;
    }

    int length() {
        return bytes.limit();
    }

    /** Checks that it has so many bytes, and returns it. */
    Table need(long length) {
        if (length > length()) throw fault("truncated: it needs " + length + " bytes, but has " + length());
        return this;
    }

    Fault fault(String problem) {
        return new Fault(problem).at(name);
    }

    Table part(String partName, long offset, long length) {
        if (offset + length > length()) {
            throw new Fault("truncated: it ends at byte " + (offset + length) + " of the " + length() + " in " + name)
                    .at(partName);
        }
        return new Table(partName, bytes.slice((int) offset, (int) length));
    }

    /** All that follows an offset. */
    Table from(long offset) {
        return need(offset).part(name, offset, length() - offset);
    }

    int u8(int at) {
        return Byte.toUnsignedInt(need(at + 1L).bytes.get(at));
    }

    int s16(int at) {
        return need(at + 2L).bytes.getShort(at);
    }

    int u16(int at) {
        return s16(at) & 0xFFFF;
    }

    long u32(int at) {
        return Integer.toUnsignedLong(need(at + 4L).bytes.getInt(at));
    }

    String tag(int at) {
        return "" + (char) u8(at) + (char) u8(at + 1) + (char) u8(at + 2) + (char) u8(at + 3);
    }

    /**
     * Searches sorted records that start with an unsigned key of 2 or 4 bytes.
     *
     * @return the offset of the first whose key is at least this one, or -1
     */
    int search(int firstRecord, int count, int stride, int keyBytes, long key) {
        int low = 0;
        int high = count;
        while (low < high) {
            int middle = (low + high) >>> 1;
            int at = firstRecord + middle * stride;
            if ((keyBytes == 2 ? u16(at) : u32(at)) < key) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < count ? firstRecord + low * stride : -1;
    }
}
