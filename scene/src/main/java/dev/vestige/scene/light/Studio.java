package dev.vestige.scene.light;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The neutral environment: a grey room whose darker floor and soft boxes give metals shapes to mirror. */
final class Studio {
    private static final Box[] BOXES = {
        Box.at(0.85f, 0.6f, 0.36f, 0.26f, 7),
        Box.at(-1.15f, 0.25f, 0.16f, 0.42f, 4),
        Box.at(2.75f, 0.4f, 0.5f, 0.16f, 4),
        Box.at(-0.4f, 1.35f, 0.42f, 0.42f, 2.2f)
    };

    static final Panorama PANORAMA = Panorama.paint(256, 128, Studio::paint);

    /** A glowing rectangle a metre away, whose axes are each divided by its half size. */
    private record Box(Vector3fc centre, Vector3fc across, Vector3fc up, float light) {
        static Box at(float yaw, float pitch, float halfWidth, float halfHeight, float light) {
            return new Box(
                    new Vector3f(0, 0, 1).rotateX(-pitch).rotateY(yaw),
                    new Vector3f(1 / halfWidth, 0, 0).rotateY(yaw),
                    new Vector3f(0, 1 / halfHeight, 0).rotateX(-pitch).rotateY(yaw),
                    light);
        }

        float lightAlong(Vector3fc direction) {
            float ahead = centre.dot(direction);
            if (ahead <= 0) return 0;
            return light
                    * ramp(1.12f, 0.88f, Math.abs(across.dot(direction)) / ahead)
                    * ramp(1.12f, 0.88f, Math.abs(up.dot(direction)) / ahead);
        }
    }

    private Studio() {}

    private static void paint(Vector3fc direction, Vector3f light) {
        float floor = 0.2f + 0.2f * ramp(-0.15f, -1, direction.y());
        float walls = 0.45f + 0.35f * ramp(0, 0.9f, direction.y());
        float sum = floor + (walls - floor) * ramp(-0.16f, -0.04f, direction.y());
        for (Box box : BOXES) sum += box.lightAlong(direction);
        light.set(sum);
    }

    /** Rises smoothly from 0 at one value to 1 at another. */
    private static float ramp(float from, float to, float value) {
        float share = Math.min(Math.max((value - from) / (to - from), 0), 1);
        return share * share * (3 - 2 * share);
    }
}
