package dev.vestige.pipeline.shadow;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A convex region in which shadows matter. It finds how far a box, swept along the light, still touches it. */
final class Landing {
    private static final int MOST_PLANES = 12;

    /** A point is inside if its product with each normal is at least that plane's offset. */
    private final Vector3d[] normals = new Vector3d[MOST_PLANES];

    private final double[] offsets = new double[MOST_PLANES];
    private final double[] rates = new double[MOST_PLANES];
    private final SunSpace sun;

    /** Each box or frustum that bounds it has 6 planes and 8 corners. */
    private final Vector3d[] corners = new Vector3d[MOST_PLANES / 6 * 8];

    private final Vector3d point = new Vector3d();
    private int planes;

    Landing(SunSpace sun) {
        this.sun = sun;
        for (int i = 0; i < MOST_PLANES; i++) normals[i] = new Vector3d();
        for (int i = 0; i < corners.length; i++) corners[i] = new Vector3d();
    }

    /** Starts again with all of space. */
    Landing everywhere() {
        planes = 0;
        return this;
    }

    Landing within(Box box) {
        for (int i = 0; i < 8; i++) box.corner(i, corners[planes / 6 * 8 + i]);
        for (int axis = 0; axis < 3; axis++) {
            normals[planes].zero().setComponent(axis, 1);
            finishPlane(box.min.get(axis));
            normals[planes].zero().setComponent(axis, -1);
            finishPlane(-box.max.get(axis));
        }
        return this;
    }

    /** Keeps what a camera sees between two depths. */
    Landing within(Sight sight, double from, double to) {
        for (int i = 0; i < 8; i++) sight.corner(i, from, to, corners[planes / 6 * 8 + i]);
        normals[planes].set(sight.forward);
        finishPlane(sight.forward.dot(sight.eye) + from);
        normals[planes].set(sight.forward).negate();
        finishPlane(-sight.forward.dot(sight.eye) - to);
        addSides(sight, sight.up, 1);
        addSides(sight, sight.right, sight.aspect);
        return this;
    }

    private void addSides(Sight sight, Vector3dc across, double widening) {
        for (int side = -1; side <= 1; side += 2) {
            Vector3d normal = normals[planes].set(across).mul(side).fma(sight.spread * widening, sight.forward);
            finishPlane(normal.dot(sight.eye) - sight.halfHeight * widening);
        }
    }

    private void finishPlane(double offset) {
        offsets[planes] = offset;
        rates[planes] = sun.of(SunSpace.Z, normals[planes]);
        planes++;
    }

    /** Stores a box in sun space around it. Each of its corners lies on an edge of one of the shapes that bound it. */
    Box outline(Box dest) {
        dest.clear();
        for (int corner = 0; corner < planes / 6 * 8; corner++) {
            for (int bit = 1; bit < 8; bit *= 2) {
                if ((corner & bit) == 0) addEdge(corners[corner], corners[corner | bit], corner / 8, dest);
            }
        }
        return dest;
    }

    private void addEdge(Vector3d from, Vector3d to, int shape, Box dest) {
        double first = 0;
        double last = 1;
        for (int i = 0; i < planes; i++) {
            if (i / 6 == shape) continue;
            double atStart = from.dot(normals[i]) - offsets[i];
            double atEnd = to.dot(normals[i]) - offsets[i];
            if (atStart < 0 && atEnd < 0) return;
            if (atStart < 0) first = Math.max(first, atStart / (atStart - atEnd));
            if (atEnd < 0) last = Math.min(last, atStart / (atStart - atEnd));
        }
        if (first <= last) {
            dest.add(sun.turn(from.lerp(to, first, point)));
            dest.add(sun.turn(from.lerp(to, last, point)));
        }
    }

    /** The metres that a box can travel, up to a limit, before it has left for good; negative if it never touches. */
    double travel(Box box, double limit) {
        double enters = 0;
        double leaves = limit;
        for (int i = 0; i < planes; i++) {
            double inside = box.most(normals[i]) - offsets[i];
            if (rates[i] < 0) {
                leaves = Math.min(leaves, inside / -rates[i]);
            } else if (inside < 0) {
                if (rates[i] == 0) return -1;
                enters = Math.max(enters, -inside / rates[i]);
            }
            if (enters > leaves) return -1;
        }
        return leaves;
    }
}
