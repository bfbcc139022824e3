package dev.vestige.samples.creatures;

import org.joml.Vector3d;

/** An ellipsoid: its centre, and its radius along each axis. */
record Ball(double x, double y, double z, double radiusX, double radiusY, double radiusZ) {
    Ball on(Side side) {
        return new Ball(side.sign * x, y, z, radiusX, radiusY, radiusZ);
    }

    /** Roughly how far a point is outside it, and exactly 0 on its surface. */
    double distance(double pointX, double pointY, double pointZ) {
        double radii = Vector3d.length((pointX - x) / radiusX, (pointY - y) / radiusY, (pointZ - z) / radiusZ);
        return (radii - 1) * Math.min(radiusX, Math.min(radiusY, radiusZ));
    }
}
