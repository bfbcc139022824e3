package dev.vestige.scene;

import dev.vestige.scene.drawable.SlotList;
import java.util.Arrays;

/** The version in which each slot last changed in one way. A stamp for each block lets a reader skip the quiet ones. */
final class ChangeLog {
    private static final int BLOCK = 256;

    private long[] slotStamps = {};
    private long[] blockStamps = {};
    private long latest;

    void grow(int capacity) {
        slotStamps = Arrays.copyOf(slotStamps, capacity);
        blockStamps = Arrays.copyOf(blockStamps, capacity / BLOCK + 1);
    }

    void stamp(int slot, long version) {
        slotStamps[slot] = version;
        blockStamps[slot / BLOCK] = version;
        latest = version;
    }

    void erase(int slot) {
        slotStamps[slot] = Long.MIN_VALUE;
    }

    long stampOf(int slot) {
        return slotStamps[slot];
    }

    long latest() {
        return latest;
    }

    void since(long version, int slotCount, SlotList dest) {
        dest.clear();
        if (latest <= version) return;
        for (int start = 0; start < slotCount; start += BLOCK) {
            if (blockStamps[start / BLOCK] <= version) continue;
            int end = Math.min(start + BLOCK, slotCount);
            for (int slot = start; slot < end; slot++) {
                if (slotStamps[slot] > version) dest.add(slot);
            }
        }
    }
}
