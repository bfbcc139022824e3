package dev.vestige.scene.drawable;

import java.util.Arrays;
import java.util.Objects;

/** A growable list of slots. Keep one and pass it in every frame: it allocates only when it grows. Not thread-safe. */
public final class SlotList {
    private int[] slots = new int[16];
    private int size;

    /** Makes an empty list. */
    public SlotList() {}

    /** Returns the number of slots. */
    public int size() {
        return size;
    }

    /** Returns whether there are none. */
    public boolean isEmpty() {
        return size == 0;
    }

    /** Returns the slot at an index, or throws {@link IndexOutOfBoundsException}. */
    public int get(int index) {
        return slots[Objects.checkIndex(index, size)];
    }

    /** Returns the list's own array, whose first {@link #size()} elements count. Growing replaces it. */
    public int[] array() {
        return slots;
    }

    /** Returns a copy of the slots. */
    public int[] toArray() {
        return Arrays.copyOf(slots, size);
    }

    /** Appends a slot. */
    public void add(int slot) {
        if (size == slots.length) reserve(size + 1);
        slots[size++] = slot;
    }

    /** Appends so many slots from an array, starting at an index. */
    public void addAll(int[] source, int from, int count) {
        reserve(size + count);
        System.arraycopy(source, from, slots, size, count);
        size += count;
    }

    /** Keeps only the first so many slots, or throws {@link IndexOutOfBoundsException} if there are fewer. */
    public void truncate(int count) {
        size = Objects.checkIndex(count, size + 1);
    }

    /** Makes room for so many slots in all. */
    public void reserve(int capacity) {
        if (capacity > slots.length) slots = Arrays.copyOf(slots, Math.max(capacity, 2 * slots.length));
    }

    /** Empties the list, keeping its array. */
    public void clear() {
        size = 0;
    }

    /** Empties the list, and gives up an array that a rare large change has grown past so many slots. */
    public void release(int mostKept) {
        size = 0;
        if (slots.length > mostKept) slots = new int[16];
    }

    @Override
    public String toString() {
        return Arrays.toString(toArray());
    }
}
