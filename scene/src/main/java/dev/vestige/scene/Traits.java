package dev.vestige.scene;

import static dev.vestige.scene.internal.IdPool.NONE;

import java.util.Arrays;

/**
 * What nodes hand down to those below them: visibility, layers, shadow flags and the ID, as the bits of one number.
 *
 * <p>Each node <em>chooses</em> some bits and inherits the rest. A node chooses {@link #HIDDEN} only to set it, so nothing
 * below a hidden node can show.
 */
final class Traits {
    static final long LAYERS = 0xFFFF_FFFFL;
    static final long HIDDEN = 1L << 32;
    static final long CASTS_NONE = 1L << 33;
    static final long RECEIVES_NONE = 1L << 34;
    static final int ID_SHIFT = 35;
    static final long ID = 3L << ID_SHIFT;
    static final long DEFAULT = Node.DEFAULT_LAYERS;

    private static final SurfaceId[] IDS = SurfaceId.values();

    private final Hierarchy hierarchy;
    private long[] chosen = {};
    private long[] values = {};
    private boolean[] isQueued = {};
    private int[] queue = {};
    private int queued;

    Traits(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
    }

    static SurfaceId idOf(long traits) {
        return IDS[(int) ((traits & ID) >>> ID_SHIFT)];
    }

    void grow(int capacity) {
        chosen = Arrays.copyOf(chosen, capacity);
        values = Arrays.copyOf(values, capacity);
        isQueued = Arrays.copyOf(isQueued, capacity);
        queue = Arrays.copyOf(queue, capacity);
    }

    /** Starts a new node, which has no parent. */
    void reset(int id) {
        chosen[id] = 0;
        values[id] = DEFAULT;
    }

    /** Returns a node's bits, those that it inherits included. */
    long of(int id) {
        return values[id];
    }

    boolean chooses(int id, long bits) {
        return (chosen[id] & bits) != 0;
    }

    /** Gives some of a node's bits values of its own. */
    void choose(int id, long bits, long wanted) {
        chosen[id] |= bits;
        if (store(id, (values[id] & ~bits) | (wanted & bits))) handDown(id);
    }

    /** Has a node take some of its bits from its parent again; with none, it just follows a new parent. */
    void inherit(int id, long bits) {
        chosen[id] &= ~bits;
        if (follow(id)) handDown(id);
    }

    private void handDown(int top) {
        int id = hierarchy.following(top, top);
        while (id != NONE) id = follow(id) ? hierarchy.following(id, top) : hierarchy.skipping(id, top);
    }

    private boolean follow(int id) {
        int parent = hierarchy.parent(id);
        long inherited = parent == NONE ? DEFAULT : values[parent];
        return store(id, (values[id] & chosen[id]) | (inherited & ~chosen[id]));
    }

    private boolean store(int id, long value) {
        if (values[id] == value) return false;
        values[id] = value;
        if (!isQueued[id]) queue[queued++] = id;
        isQueued[id] = true;
        return true;
    }

    /** Hands each node whose bits have changed to the slots. A removed one has none, and so does no harm. */
    void flush(Slots slots) {
        while (queued > 0) {
            int id = queue[--queued];
            isQueued[id] = false;
            slots.restyle(id);
        }
    }
}
