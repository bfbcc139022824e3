package dev.vestige.features.decal.stain;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The instances of one draw. It keeps its memory from frame to frame, unless that is far more than stamping needs. */
final class Quads {
    private static final int LEAST_BYTES = 1 << 10;

    /** Filling every page at once can take much more, which is then given back. */
    static final int KEPT_BYTES = 1 << 22;

    private ByteBuffer bytes = allocate(LEAST_BYTES);
    private int count;

    /** Where they start in the device's buffer. */
    int offset;

    private static ByteBuffer allocate(int size) {
        return ByteBuffer.allocateDirect(size).order(ByteOrder.nativeOrder());
    }

    void clear() {
        bytes = bytes.capacity() > KEPT_BYTES ? allocate(LEAST_BYTES) : bytes.clear();
        count = 0;
    }

    int count() {
        return count;
    }

    /** Begins an instance of so many bytes. */
    Quads begin(int stride) {
        if (bytes.remaining() < stride) {
            bytes = allocate(Math.multiplyExact(2, bytes.capacity())).put(bytes.flip());
        }
        count++;
        return this;
    }

    /** Puts a patch of a slot, as four shorts; an empty one gets no area. */
    Quads put(Slot slot, Patch patch) {
        int left = slot.column * Page.SIDE;
        int top = slot.row * Page.SIDE;
        bytes.putShort((short) (left + patch.left))
                .putShort((short) (top + patch.top))
                .putShort((short) (left + Math.max(patch.left, patch.right)))
                .putShort((short) (top + Math.max(patch.top, patch.bottom)));
        return this;
    }

    Quads put(double x, double y, double z, double w) {
        bytes.putFloat((float) x).putFloat((float) y).putFloat((float) z).putFloat((float) w);
        return this;
    }

    int size() {
        return bytes.position();
    }

    /** Ends the list, and returns its bytes. */
    ByteBuffer finish() {
        return bytes.flip();
    }
}
