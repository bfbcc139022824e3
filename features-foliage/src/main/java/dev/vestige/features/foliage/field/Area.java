package dev.vestige.features.foliage.field;

import org.joml.Vector3dc;

/** A rectangle of the world, seen from above. */
final class Area {
    double minX;
    double minZ;
    double maxX;
    double maxZ;

    Area clear() {
        minX = Double.POSITIVE_INFINITY;
        minZ = Double.POSITIVE_INFINITY;
        maxX = Double.NEGATIVE_INFINITY;
        maxZ = Double.NEGATIVE_INFINITY;
        return this;
    }

    /** Takes in a rectangle, given by its middle and half its sides. */
    Area add(double x, double z, double halfX, double halfZ) {
        minX = Math.min(minX, x - halfX);
        minZ = Math.min(minZ, z - halfZ);
        maxX = Math.max(maxX, x + halfX);
        maxZ = Math.max(maxZ, z + halfZ);
        return this;
    }

    /** Takes in a square around a point. */
    Area add(Vector3dc point, double half) {
        return add(point.x(), point.z(), half, half);
    }
}
