package dev.vestige.features.foliage.plant;

import java.util.Arrays;

/**
 * A bed's plants, sorted into compact tiles of one power of two each; only the last may hold fewer. Within a tile, every
 * leading run is spread evenly, so drawing fewer leaves no bald patch.
 */
final class Tiles {
    /** The floats of a tile: the centre and half extent of its roots, and its largest size. */
    static final int FLOATS = 7;

    /** This bounds a frame's work, however many plants there are. */
    static final int MOST = 1024;

    /** Fewer vertices than this cost less to draw than to cull. */
    private static final int LEAST_VERTICES = 256;

    private static final float LONE_METRES = 1e6f;

    final int plants;
    final int plantsPerTile;
    final int count;
    final float[] boxes;

    private final Roots roots;

    /** Reorders the roots. */
    Tiles(Roots roots, int verticesPerPlant) {
        this.roots = roots;
        roots.trim();
        plants = roots.count;
        plantsPerTile = powerOfTwo(Math.max((plants + MOST - 1) / MOST, LEAST_VERTICES / verticesPerPlant));
        count = (plants + plantsPerTile - 1) / plantsPerTile;
        boxes = new float[FLOATS * count];
        split(0, plants);
        for (int tile = 0; tile < count; tile++) {
            int first = tile * plantsPerTile;
            measure(tile, first, first + plantsIn(tile));
            interleave(first, plantsIn(tile));
        }
    }

    /** The least power of two that is not below a number. */
    static int powerOfTwo(int value) {
        return value <= 1 ? 1 : Integer.highestOneBit(value - 1) << 1;
    }

    int plantsIn(int tile) {
        return Math.min(plantsPerTile, plants - tile * plantsPerTile);
    }

    /** About how many metres lie between a tile's plants. */
    float spacing(int tile) {
        int at = FLOATS * tile + 3;
        float across = 2 * Math.max(boxes[at], Math.max(boxes[at + 1], boxes[at + 2]));
        return plantsIn(tile) == 1 ? LONE_METRES : across / (float) Math.sqrt(plantsIn(tile));
    }

    /** Orders a range as the leaves of a k-d tree, whose left branches are full. */
    private void split(int first, int end) {
        if (end - first <= 2) return;
        int middle = first + powerOfTwo(end - first) / 2;
        select(first, end - 1, middle, widestAxis(first, end));
        split(first, middle);
        split(middle, end);
    }

    /** Judged from a sample, which is enough to keep tiles compact. */
    private int widestAxis(int first, int end) {
        int step = 1 + (end - first) / 64;
        int widest = 0;
        float most = -1;
        for (int axis = 0; axis < 3; axis++) {
            float extent = roots.extreme(first, end, step, axis, 1) - roots.extreme(first, end, step, axis, -1);
            if (extent > most) {
                most = extent;
                widest = axis;
            }
        }
        return widest;
    }

    /** Hoare's selection: none before {@code middle} is greater on the axis than any from there on. */
    private void select(int first, int last, int middle, int axis) {
        int low = first;
        int high = last;
        while (low < high) {
            float pivot = roots.get(middle, axis);
            int up = low;
            int down = high;
            while (up <= down) {
                while (roots.get(up, axis) < pivot) up++;
                while (roots.get(down, axis) > pivot) down--;
                if (up <= down) roots.swap(up++, down--);
            }
            if (down < middle) low = up;
            if (middle < up) high = down;
        }
    }

    private void measure(int tile, int first, int end) {
        for (int axis = 0; axis < 3; axis++) {
            float low = roots.extreme(first, end, 1, axis, -1) / 2;
            float high = roots.extreme(first, end, 1, axis, 1) / 2;
            boxes[FLOATS * tile + axis] = low + high;
            boxes[FLOATS * tile + 3 + axis] = high - low;
        }
        boxes[FLOATS * tile + 6] = roots.largest(first, end);
    }

    /**
     * Takes the tree's leaves in turn from its halves, quarters and so on. Which of two branches goes first is left to a
     * hash, or the plants that remain far away would stand in rows.
     */
    private void interleave(int first, int size) {
        float[] leaves = Arrays.copyOfRange(roots.values, Roots.FLOATS * first, Roots.FLOATS * (first + size));
        int full = powerOfTwo(size);
        int next = first;
        for (int turn = 0; turn < full; turn++) {
            int branch = 1;
            for (int bits = turn; branch < full; bits >>= 1) {
                int hash = (branch + first) * 0x9E3779B9;
                branch = 2 * branch + ((bits ^ (((hash ^ (hash >>> 15)) * 0x85EBCA6B) >>> 31)) & 1);
            }
            int leaf = branch - full;
            if (leaf < size) {
                System.arraycopy(leaves, Roots.FLOATS * leaf, roots.values, Roots.FLOATS * next++, Roots.FLOATS);
            }
        }
    }
}
