package dev.vestige.features.environment.water;

import org.joml.Matrix4f;

/** A node's transform as seen from above, which is all of it that level water follows. */
final class Plan {
    final Matrix4f world = new Matrix4f();

    float level() {
        return world.m31();
    }

    /** Square metres of the world for each of the node's. It is 0 for a node on edge, and negative for a mirrored one. */
    double area() {
        return (double) world.m00() * world.m22() - (double) world.m02() * world.m20();
    }

    /** The node's X of a place in the world. */
    double across(double x, double z) {
        return ((x - world.m30()) * world.m22() - (z - world.m32()) * world.m20()) / area();
    }

    /** The node's Z of a place in the world. */
    double along(double x, double z) {
        return ((z - world.m32()) * world.m00() - (x - world.m30()) * world.m02()) / area();
    }
}
