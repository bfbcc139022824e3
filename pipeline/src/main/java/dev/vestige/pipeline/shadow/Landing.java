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
    private int planes;

    Landing(SunSpace sun) {
        this.sun = sun;
        for (int i = 0; i < MOST_PLANES; i++) normals[i] = new Vector3d();
    }

    /** Starts again with all of space. */
    Landing everywhere() {
        planes = 0;
        return this;
    }

    Landing within(Box box) {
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
