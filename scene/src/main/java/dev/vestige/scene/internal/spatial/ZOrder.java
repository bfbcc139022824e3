package dev.vestige.scene.internal.spatial;

import dev.vestige.scene.internal.Affine;
import dev.vestige.scene.internal.Boxes;

/** Orders places along a Z curve, so that those which are near each other in space are mostly near each other in memory. */
public final class ZOrder {
    /** The bits of a cell's number along each axis. */
    private static final int BITS = 6;

    /** Fewer than this stay in the processor's cache in any order. */
    private static final int FEW = 1 << 12;

    private ZOrder() {}

    /** Returns the indices of some {@link Affine} matrices, in the order of their translations' cells. It takes linear time. */
    public static int[] of(float[] matrices) {
        int[] order = new int[matrices.length / Affine.SIZE];
        if (order.length < FEW) {
            for (int i = 0; i < order.length; i++) order[i] = i;
            return order;
        }
        int[] cells = cells(matrices);
        int[] starts = new int[(1 << (3 * BITS)) + 1];
        for (int cell : cells) starts[cell + 1]++;
        for (int cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
        for (int i = 0; i < cells.length; i++) order[starts[cells[i]]++] = i;
        return order;
    }

    /** Puts two zeros between each of a number's lowest 21 bits. */
    static long spread(long value) {
        long bits = value & 0x1F_FFFF;
        bits = (bits | bits << 32) & 0x1F_0000_0000_FFFFL;
        bits = (bits | bits << 16) & 0x1F_0000_FF00_00FFL;
        bits = (bits | bits << 8) & 0x100F_00F0_0F00_F00FL;
        bits = (bits | bits << 4) & 0x10C3_0C30_C30C_30C3L;
        return (bits | bits << 2) & 0x1249_2492_4924_9249L;
    }

    private static int[] cells(float[] matrices) {
        float[] box = new float[Boxes.SIZE];
        float[] point = new float[3];
        Boxes.clear(box, 0);
        for (int at = 0; at < matrices.length; at += Affine.SIZE) {
            for (int axis = 0; axis < 3; axis++) point[axis] = matrices[at + 4 * axis + 3];
            Boxes.addPoint(box, 0, point, 0);
        }
        float cellsPerMetre = (1 << BITS) / Math.max(box[3] - box[0], Math.max(box[4] - box[1], box[5] - box[2]));
        int[] cells = new int[matrices.length / Affine.SIZE];
        for (int i = 0; i < cells.length; i++) {
            for (int axis = 0; axis < 3; axis++) {
                float along = (matrices[Affine.SIZE * i + 4 * axis + 3] - box[axis]) * cellsPerMetre;
                int step = Math.min((int) along, (1 << BITS) - 1);
                cells[i] |= (int) spread(step) << axis;
            }
        }
        return cells;
    }
}
