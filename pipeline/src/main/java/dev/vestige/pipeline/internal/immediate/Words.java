package dev.vestige.pipeline.internal.immediate;

import java.util.Arrays;

/** A growing list of 32-bit integers and floats, which keeps its memory when it is cleared. */
public final class Words {
    private static final int MOST = Integer.MAX_VALUE / Integer.BYTES;

    int[] values = new int[0];
    private int size;

    public int size() {
        return size;
    }

    /** Makes room for so many more, which must be done before they are put. */
    public Words reserve(long more) {
        if (size + more > values.length) {
            if (size + more > MOST) {
                throw new IllegalStateException("more than 2 GiB of vertices or indices await one frame");
            }
            values = Arrays.copyOf(values, (int) Math.min(MOST, Math.max(size + more, 2L * values.length)));
        }
        return this;
    }

    public Words putInt(int value) {
        values[size++] = value;
        return this;
    }

    public Words putFloat(float value) {
        return putInt(Float.floatToRawIntBits(value));
    }

    public int get(int index) {
        return values[index];
    }

    /** Keeps only so many of the first. */
    public void truncate(int kept) {
        size = kept;
    }
}
