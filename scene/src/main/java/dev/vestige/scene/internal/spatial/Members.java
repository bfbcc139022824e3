package dev.vestige.scene.internal.spatial;

import static dev.vestige.scene.internal.IdPool.NONE;

import dev.vestige.scene.drawable.SlotList;
import dev.vestige.scene.internal.IdPool;
import java.util.Arrays;

/**
 * The slots in each cell of an octree, packed in blocks. Drawing a frame empties the processor's caches, and a cull that
 * then followed a link from slot to slot would wait for memory at every one.
 */
final class Members {
    private static final int BLOCK = 16;

    /** For each cell: how many slots it has, and its newest block, the only one that may not be full. */
    private static final int CELL = 2;

    private final IdPool blocks = new IdPool();
    private int[] cells = {};
    private int[] packed = {};
    private int[] olderBlocks = {};
    private int[] cellOfSlot = {};
    private int[] placeOfSlot = {};

    /** Makes room for so many slots and cells, however the slots are spread. */
    void grow(int slotCapacity, int cellCapacity) {
        int known = cellOfSlot.length;
        if (slotCapacity > known) {
            cellOfSlot = Arrays.copyOf(cellOfSlot, slotCapacity);
            Arrays.fill(cellOfSlot, known, slotCapacity, NONE);
            placeOfSlot = Arrays.copyOf(placeOfSlot, slotCapacity);
        }
        cells = Arrays.copyOf(cells, CELL * cellCapacity);
        int blockCapacity = slotCapacity / BLOCK + cellCapacity;
        blocks.reserve(blockCapacity);
        packed = Arrays.copyOf(packed, BLOCK * blockCapacity);
        olderBlocks = Arrays.copyOf(olderBlocks, blockCapacity);
    }

    int cellOf(int slot) {
        return cellOfSlot[slot];
    }

    int count(int cell) {
        return cells[CELL * cell];
    }

    void add(int cell, int slot) {
        int inBlock = cells[CELL * cell]++ % BLOCK;
        if (inBlock == 0) {
            int block = blocks.take();
            olderBlocks[block] = cells[CELL * cell + 1];
            cells[CELL * cell + 1] = block;
        }
        cellOfSlot[slot] = cell;
        put(slot, BLOCK * cells[CELL * cell + 1] + inBlock);
    }

    /** Takes a slot out of its cell, whose newest slot fills the gap. */
    void remove(int slot) {
        int cell = cellOfSlot[slot];
        int block = cells[CELL * cell + 1];
        int inBlock = --cells[CELL * cell] % BLOCK;
        put(packed[BLOCK * block + inBlock], placeOfSlot[slot]);
        cellOfSlot[slot] = NONE;
        if (inBlock == 0) {
            cells[CELL * cell + 1] = olderBlocks[block];
            blocks.release(block);
        }
    }

    private void put(int slot, int place) {
        packed[place] = slot;
        placeOfSlot[slot] = place;
    }

    void appendTo(int cell, SlotList dest) {
        int block = cells[CELL * cell + 1];
        for (int left = count(cell); left > 0; block = olderBlocks[block]) {
            int length = (left - 1) % BLOCK + 1;
            dest.addAll(packed, BLOCK * block, length);
            left -= length;
        }
    }
}
