package dev.vestige.scene;

import dev.vestige.scene.drawable.Selection;
import dev.vestige.scene.drawable.SlotList;
import java.util.Arrays;

/** Each slot's copy of its node's {@link Traits}, which picks out the slots that a view draws. */
final class SlotTraits {
    private long[] values = {};

    /** How many slots differ from the default. While none does, selecting costs nothing. */
    private int unusual;

    void grow(int capacity) {
        int before = values.length;
        values = Arrays.copyOf(values, capacity);
        Arrays.fill(values, before, capacity, Traits.DEFAULT);
    }

    void set(int slot, long traits) {
        if (values[slot] != Traits.DEFAULT) unusual--;
        if (traits != Traits.DEFAULT) unusual++;
        values[slot] = traits;
    }

    long of(int slot) {
        return values[slot];
    }

    boolean has(int slot, long bits) {
        return (values[slot] & bits) != 0;
    }

    void select(int layers, Selection selection, SlotList list) {
        if (unusual == 0 && (layers & Node.DEFAULT_LAYERS) != 0) return;
        long wanted = layers & Traits.LAYERS;
        long unwanted = selection == Selection.SHADOW_CASTERS ? Traits.HIDDEN | Traits.CASTS_NONE : Traits.HIDDEN;
        int[] slots = list.array();
        int kept = 0;
        for (int i = 0; i < list.size(); i++) {
            if (has(slots[i], wanted) && !has(slots[i], unwanted)) slots[kept++] = slots[i];
        }
        list.truncate(kept);
    }
}
