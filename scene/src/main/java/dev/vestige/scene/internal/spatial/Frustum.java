package dev.vestige.scene.internal.spatial;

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
        float x = box[at], y = box[at + 1], z = box[at + 2];
        float halfX = box[at + 3], halfY = box[at + 4], halfZ = box[at + 5];
        int cutting = 0;
        for (int left = candidates; left != 0; left &= left - 1) {
            int p = 4 * Integer.numberOfTrailingZeros(left);
            float a = planes[p], b = planes[p + 1], c = planes[p + 2];
            float distance = a * x + b * y + c * z + planes[p + 3];
            float reach = Math.abs(a) * halfX + Math.abs(b) * halfY + Math.abs(c) * halfZ;
            if (distance < -reach) return OUTSIDE;
            if (distance < reach) cutting |= Integer.lowestOneBit(left);
        }
        return cutting;
    }
}
