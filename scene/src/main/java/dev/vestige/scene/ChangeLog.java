package dev.vestige.scene;

import dev.vestige.scene.drawable.SlotList;
import java.util.Arrays;

/**
 * The version in which each slot last changed in one way. A stamp for each block lets a reader skip the quiet ones.
 *
 * <p>A slot's stamp is two bytes, counted from its block's base. When the base has to rise, the oldest stamps rise with it, so
 * a reader that is more than {@link #EXACT_VERSIONS} behind may be told of a slot that has not changed, but never misses one.
 */
final class ChangeLog {
    static final int EXACT_VERSIONS = 1 << 15;

    private static final int BLOCK = 256;
    private static final char NEVER = 0;

    private char[] slotStamps = {};
    private long[] blockBases = {};
    private long[] blockStamps = {};
    private long latest;

    void grow(int capacity) {
        int blocks = capacity / BLOCK + 1;
        slotStamps = Arrays.copyOf(slotStamps, BLOCK * blocks);
        blockBases = Arrays.copyOf(blockBases, blocks);
        blockStamps = Arrays.copyOf(blockStamps, blocks);
    }

    void stamp(int slot, long version) {
        int block = slot / BLOCK;
        if (version - blockBases[block] > Character.MAX_VALUE) rebase(block, version - EXACT_VERSIONS - 1);
        slotStamps[slot] = (char) (version - blockBases[block]);
        blockStamps[block] = version;
        latest = version;
    }

    private void rebase(int block, long base) {
        for (int slot = BLOCK * block; slot < BLOCK * (block + 1); slot++) {
            if (slotStamps[slot] != NEVER) slotStamps[slot] = (char) Math.max(1, stampOf(slot) - base);
        }
        blockBases[block] = base;
    }

    void erase(int slot) {
        slotStamps[slot] = NEVER;
    }

    /** Returns a number that differs after each change of a slot. */
    long stampOf(int slot) {
        return blockBases[slot / BLOCK] + slotStamps[slot];
    }

    long latest() {
        return latest;
    }

    void since(long version, int slotCount, SlotList dest) {
        dest.clear();
        if (latest <= version) return;
        for (int start = 0; start < slotCount; start += BLOCK) {
            if (blockStamps[start / BLOCK] <= version) continue;
            int seen = (int) Math.max(NEVER, version - blockBases[start / BLOCK]);
            int end = Math.min(start + BLOCK, slotCount);
            for (int slot = start; slot < end; slot++) {
                if (slotStamps[slot] > seen) dest.add(slot);
            }
        }
    }
}
