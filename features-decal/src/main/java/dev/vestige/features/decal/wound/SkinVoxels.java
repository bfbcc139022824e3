package dev.vestige.features.decal.wound;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The skin inside a wound's box, as voxels. Flooding them from the middle tells the skin that was hit from a limb that is
 * merely close by. Unlike a walk over shared vertices, that also crosses seams and parts that run into each other.
 */
final class SkinVoxels {
    private static final int SIDE = 47;
    private static final float HALF_COLUMN = 1f / SIDE;
    private static final float[] MIDDLES = new float[SIDE];

    static {
        for (int i = 0; i < SIDE; i++) MIDDLES[i] = middle(i, SIDE);
    }

    /** A bit for each depth in each column. */
    private final int[] solid = new int[SIDE * SIDE];

    private final int[] flooded = new int[SIDE * SIDE];

    /** Each column that the triangles touch and then their depths in it, one triangle after another. */
    private int[] touches = new int[4 * SIDE * SIDE];

    private int touchCount;

    /** A number that rises as triangles are added. Two of them name the voxels that were added in between. */
    int mark() {
        return touchCount;
    }

    /** Floods all that is joined to the middle of the box. */
    void flood() {
        int[] stack = new int[SIDE * SIDE];
        boolean[] waiting = new boolean[SIDE * SIDE];
        int middle = SIDE * SIDE / 2;
        flooded[middle] = spread(3 << (Integer.SIZE / 2 - 1), solid[middle]);
        stack[0] = middle;
        for (int size = 1; size > 0; ) {
            int column = stack[--size];
            waiting[column] = false;
            for (int way = 0; way < 4; way++) {
                int x = column % SIDE + (way < 2 ? 2 * way - 1 : 0);
                int y = column / SIDE + (way < 2 ? 0 : 2 * way - 5);
                if (x < 0 || y < 0 || x >= SIDE || y >= SIDE) continue;
                int next = SIDE * y + x;
                int gained = spread(flooded[column], solid[next]) & ~flooded[next];
                flooded[next] |= gained;
                if (gained != 0 && !waiting[next]) {
                    waiting[next] = true;
                    stack[size++] = next;
                }
            }
        }
    }

    /** Whether the flood has reached any of the voxels that were added between two marks. */
    boolean isFlooded(int fromMark, int toMark) {
        for (int at = fromMark; at < toMark; at += 2) {
            if ((flooded[touches[at]] & touches[at + 1]) != 0) return true;
        }
        return false;
    }

    /** A plane with all flooded skin on one side, and as much as can be of the rest on the other. */
    Vector3fc fence() {
        List<Vector3f> wounded = new ArrayList<>();
        List<Vector3f> apart = new ArrayList<>();
        for (int column = 0; column < solid.length; column++) {
            addEnds(column, flooded[column], wounded);
            addEnds(column, solid[column] & ~flooded[column], apart);
        }
        return Fence.between(wounded, apart);
    }

    /** Adds the middles of the lowest and the highest of some voxels in a column. */
    private static void addEnds(int column, int depths, List<Vector3f> points) {
        for (int ends = Integer.lowestOneBit(depths) | Integer.highestOneBit(depths); ends != 0; ends &= ends - 1) {
            points.add(new Vector3f(
                    middle(column % SIDE, SIDE),
                    middle(column / SIDE, SIDE),
                    middle(Integer.numberOfTrailingZeros(ends), Integer.SIZE)));
        }
    }

    private static float middle(int cell, int cells) {
        return (2f * cell + 1) / cells - 1;
    }

    /** The runs of solid depths that touch some others. */
    private static int spread(int from, int solid) {
        int reached = (from | from << 1 | from >>> 1) & solid;
        for (int before = 0; reached != before; ) {
            before = reached;
            reached = (reached | reached << 1 | reached >>> 1) & solid;
        }
        return reached;
    }

    /** Adds a triangle, given in the box's coordinates, to every column that it touches, however slightly. */
    void add(Vector3fc a, Vector3fc b, Vector3fc c) {
        float area = (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
        if (area == 0) return;
        float slopeX = ((b.z() - a.z()) * (c.y() - a.y()) - (c.z() - a.z()) * (b.y() - a.y())) / area;
        float slopeY = ((c.z() - a.z()) * (b.x() - a.x()) - (b.z() - a.z()) * (c.x() - a.x())) / area;
        float rise = (Math.abs(slopeX) + Math.abs(slopeY)) * HALF_COLUMN;
        float side = Math.signum(area);
        Edge first = Edge.of(a, b, side);
        Edge second = Edge.of(b, c, side);
        Edge third = Edge.of(c, a, side);
        float lowest = least(a, b, c, 2);
        float highest = most(a, b, c, 2);
        int left = cell(least(a, b, c, 0), SIDE);
        int right = cell(most(a, b, c, 0), SIDE);
        int lastRow = cell(most(a, b, c, 1), SIDE);
        for (int row = cell(least(a, b, c, 1), SIDE); row <= lastRow; row++) {
            float y = MIDDLES[row];
            for (int at = left; at <= right; at++) {
                float x = MIDDLES[at];
                if (first.excludes(x, y) || second.excludes(x, y) || third.excludes(x, y)) continue;
                float z = a.z() + slopeX * (x - a.x()) + slopeY * (y - a.y());
                float low = z - rise > lowest ? z - rise : lowest;
                float high = z + rise < highest ? z + rise : highest;
                if (low > 1 || high < -1) continue;
                int depths = (-1 << cell(low, Integer.SIZE)) & (-1 >>> (Integer.SIZE - 1 - cell(high, Integer.SIZE)));
                touch(SIDE * row + at, depths);
            }
        }
    }

    private void touch(int column, int depths) {
        if (touchCount == touches.length) touches = Arrays.copyOf(touches, 2 * touchCount);
        touches[touchCount++] = column;
        touches[touchCount++] = depths;
        solid[column] |= depths;
    }

    /** A side of a triangle, which has the inside on its left. */
    private record Edge(float fromX, float fromY, float alongX, float alongY, float least) {
        static Edge of(Vector3fc from, Vector3fc to, float side) {
            float alongX = side * (to.x() - from.x());
            float alongY = side * (to.y() - from.y());
            return new Edge(from.x(), from.y(), alongX, alongY, -(Math.abs(alongX) + Math.abs(alongY)) * HALF_COLUMN);
        }

        /** Whether all of the column that has its middle at a point is outside. */
        boolean excludes(float x, float y) {
            return alongX * (y - fromY) - alongY * (x - fromX) < least;
        }
    }

    /** Whether the box around a triangle meets the wound's. */
    static boolean mayHold(Vector3fc a, Vector3fc b, Vector3fc c) {
        for (int axis = 0; axis < 3; axis++) {
            if (least(a, b, c, axis) > 1 || most(a, b, c, axis) < -1) return false;
        }
        return true;
    }

    private static int cell(float coordinate, int cells) {
        return Math.max(0, Math.min(cells - 1, (int) ((coordinate + 1) / 2 * cells)));
    }

    private static float least(Vector3fc a, Vector3fc b, Vector3fc c, int axis) {
        return Math.min(a.get(axis), Math.min(b.get(axis), c.get(axis)));
    }

    private static float most(Vector3fc a, Vector3fc b, Vector3fc c, int axis) {
        return Math.max(a.get(axis), Math.max(b.get(axis), c.get(axis)));
    }
}
