package dev.vestige.features.foliage.plant;

import java.util.Arrays;
import java.util.concurrent.ForkJoinTask;

/**
 * A bed's plants, sorted into compact tiles of one power of two each. The last may hold fewer, and so may
 * those that have been mown, which leave gaps in the roots. Within a tile, every
 * leading run is spread evenly, so drawing fewer leaves no bald patch.
 */
final class Tiles {
    /** The floats of a tile: the centre and half extent of its roots, and its largest size. */
    static final int FLOATS = 7;

    /** This bounds a frame's work, however many plants there are. */
    static final int MOST = 1024;

    /** Fewer vertices than this cost less to draw than to cull. */
    private static final int LEAST_VERTICES = 256;

    /** A range of more plants than this is worth sharing with another thread. */
    private static final int MANY = 1 << 17;

    private static final float LONE_METRES = 1e6f;

    /** How far into the roots the tiles reach. */
    final int extent;

    final int plantsPerTile;
    final int count;
    final float[] boxes;

    /** Rises with each mowing that removes plants. */
    long revision;

    /** The revision in which each tile last changed. */
    final long[] revisions;

    private final int[] sizes;
    private int plants;
    private final Roots roots;

    /** Reorders the roots. */
    Tiles(Roots roots, int verticesPerPlant) {
        this.roots = roots;
        roots.trim();
        extent = roots.count;
        plants = extent;
        plantsPerTile = powerOfTwo(Math.max((plants + MOST - 1) / MOST, LEAST_VERTICES / verticesPerPlant));
        count = (plants + plantsPerTile - 1) / plantsPerTile;
        boxes = new float[FLOATS * count];
        revisions = new long[count];
        sizes = new int[count];
        split(0, plants, new float[6]);
        for (int tile = 0; tile < count; tile++) {
            int first = tile * plantsPerTile;
            sizes[tile] = Math.min(plantsPerTile, plants - first);
            measure(tile, first, first + plantsIn(tile));
            interleave(first, plantsIn(tile));
        }
    }

    /** The least power of two that is not below a number. */
    static int powerOfTwo(int value) {
        return value <= 1 ? 1 : Integer.highestOneBit(value - 1) << 1;
    }

    int plantsIn(int tile) {
        return sizes[tile];
    }

    int plants() {
        return plants;
    }

    /** Removes the plants in a circle. Those that remain keep their order, and only the tiles that lose any change. */
    void mow(float x, float z, float radius) {
        long next = revision + 1;
        for (int tile = 0; tile < count; tile++) {
            if (!isNear(tile, 0, x, radius) || !isNear(tile, 2, z, radius)) continue;
            int first = tile * plantsPerTile;
            int end = roots.keepOutside(first, first + sizes[tile], x, z, radius);
            if (end == first + sizes[tile]) continue;
            plants -= first + sizes[tile] - end;
            sizes[tile] = end - first;
            if (end > first) measure(tile, first, end);
            revision = next;
            revisions[tile] = next;
        }
    }

    private boolean isNear(int tile, int axis, float place, float distance) {
        float centre = boxes[FLOATS * tile + axis];
        float half = boxes[FLOATS * tile + 3 + axis];
        return Math.abs((double) place - centre) <= (double) half + distance + 2 * (Math.ulp(centre) + Math.ulp(half));
    }

    /** Whether an index of the roots lies in a gap. */
    boolean isGap(int index) {
        return index % plantsPerTile >= sizes[index / plantsPerTile];
    }

    /** Closes the gaps in the roots, after which these tiles are of no use. */
    void dissolve() {
        roots.count = 0;
        for (int tile = 0; tile < count; tile++) {
            roots.move(tile * plantsPerTile, roots.count, sizes[tile]);
            roots.count += sizes[tile];
        }
    }

    /** About how many metres lie between a tile's plants. */
    float spacing(int tile) {
        int at = FLOATS * tile + 3;
        float across = 2 * Math.max(boxes[at], Math.max(boxes[at + 1], boxes[at + 2]));
        return plantsIn(tile) == 1 ? LONE_METRES : across / (float) Math.sqrt(plantsIn(tile));
    }

    /** Orders a range as the leaves of a k-d tree, whose left branches are full. */
    private void split(int first, int end, float[] corners) {
        if (end - first <= 2) return;
        int middle = first + powerOfTwo(end - first) / 2;
        select(first, end - 1, middle, widestAxis(first, end, corners));
        if (end - first > MANY) {
            ForkJoinTask.invokeAll(
                    ForkJoinTask.adapt(() -> split(first, middle, corners)),
                    ForkJoinTask.adapt(() -> split(middle, end, new float[6])));
        } else {
            split(first, middle, corners);
            split(middle, end, corners);
        }
    }

    /** Judged from a sample, which is enough to keep tiles compact. */
    private int widestAxis(int first, int end, float[] corners) {
        int step = 1 + (end - first) / 64;
        roots.bound(first, end, step, corners);
        int widest = 0;
        for (int axis = 1; axis < 3; axis++) {
            if (corners[3 + axis] - corners[axis] > corners[3 + widest] - corners[widest]) widest = axis;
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
        float[] corners = new float[6];
        roots.bound(first, end, 1, corners);
        for (int axis = 0; axis < 3; axis++) {
            float low = corners[axis] / 2;
            float high = corners[3 + axis] / 2;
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
