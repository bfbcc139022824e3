package dev.vestige.scene.internal;

import java.util.Arrays;

/** Hands out indices into flat arrays, reusing those that were released. */
public final class IdPool {
    /** The index of nothing. */
    public static final int NONE = -1;

    private int[] released = new int[16];
    private int releasedCount;
    private int limit;

    /** Returns the capacity to which arrays grow when an index has reached their length. */
    public static int grown(int length) {
        return length + length / 2 + 64;
    }

    /** Returns the capacity to which arrays of very many things grow: with little to spare, but still geometrically. */
    public static int snug(int length, int needed) {
        return Math.max(length + length / 16, needed + needed / 128) + 64;
    }

    public int take() {
        return releasedCount > 0 ? released[--releasedCount] : limit++;
    }

    public void release(int id) {
        if (releasedCount == released.length) reserve(grown(releasedCount));
        released[releasedCount++] = id;
    }

    /** Makes room to release so many indices without allocating. */
    public void reserve(int capacity) {
        if (capacity > released.length) released = Arrays.copyOf(released, capacity);
    }

    /** Returns a number above every index that was ever taken. */
    public int limit() {
        return limit;
    }

    public int inUse() {
        return limit - releasedCount;
    }
}
