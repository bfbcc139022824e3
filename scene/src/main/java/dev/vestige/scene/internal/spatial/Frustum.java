package dev.vestige.scene.internal.spatial;

import dev.vestige.scene.drawable.SlotList;
import dev.vestige.scene.internal.Affine;
import org.joml.Matrix4fc;

/** The six planes of a view volume, facing in. Sets of them are bit masks. */
final class Frustum {
    static final int ALL_PLANES = 0b11_1111;
    static final int OUTSIDE = -1;

    private final float[] planes = new float[24];

    /** Takes the planes from a matrix whose clip volume is -w to w across and 0 to w in depth. */
    void set(Matrix4fc viewProjection, float padding) {
        for (int column = 0; column < 4; column++) {
            float w = viewProjection.get(column, 3);
            for (int axis = 0; axis < 3; axis++) {
                float value = viewProjection.get(column, axis);
                planes[8 * axis + column] = axis == 2 ? value : w + value;
                planes[8 * axis + 4 + column] = w - value;
            }
        }
        // Moving a plane out by a cube's reach is the same as growing every box by that cube.
        for (int p = 0; p < planes.length; p += 4) {
            planes[p + 3] += padding * (Math.abs(planes[p]) + Math.abs(planes[p + 1]) + Math.abs(planes[p + 2]));
        }
    }

    /** Returns those of the given planes that cut a box (centre, half extent), or {@link #OUTSIDE} if one excludes it. */
    int cutting(float[] box, int at, int candidates) {
        int cutting = 0;
        for (int left = candidates; left != 0; left &= left - 1) {
            int p = 4 * Integer.numberOfTrailingZeros(left);
            float distance = distance(p, box, at);
            float reach = reach(p, box, at);
            if (distance < -reach) return OUTSIDE;
            if (distance < reach) cutting |= Integer.lowestOneBit(left);
        }
        return cutting;
    }

    /** Drops from a list, from an index on, the slots whose boxes one of the given planes excludes. */
    void filter(float[] boxes, int candidates, SlotList list, int first) {
        int[] slots = list.array();
        int end = list.size();
        for (int left = candidates; left != 0; left &= left - 1) {
            int p = 4 * Integer.numberOfTrailingZeros(left);
            int kept = first;
            // No branch depends on a box, so the processor fetches many at once.
            for (int i = first; i < end; i++) {
                int at = Affine.BOX * slots[i];
                slots[kept] = slots[i];
                kept += ~Float.floatToRawIntBits(distance(p, boxes, at) + reach(p, boxes, at)) >>> 31;
            }
            end = kept;
        }
        list.truncate(end);
    }

    private float distance(int p, float[] box, int at) {
        return planes[p] * box[at] + planes[p + 1] * box[at + 1] + planes[p + 2] * box[at + 2] + planes[p + 3];
    }

    private float reach(int p, float[] box, int at) {
        return Math.abs(planes[p]) * box[at + 3]
                + Math.abs(planes[p + 1]) * box[at + 4]
                + Math.abs(planes[p + 2]) * box[at + 5];
    }
}
