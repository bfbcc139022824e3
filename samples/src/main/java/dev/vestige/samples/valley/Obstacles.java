package dev.vestige.samples.valley;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The trunks, rocks and posts that creatures walk around, as circles. Only those near the meadow are kept. */
final class Obstacles {
    private static final float REACH = 34;

    private final List<Vector3fc> circles = new ArrayList<>();

    void add(float x, float z, float radius) {
        if (Vector2f.length(x, z) < REACH) circles.add(new Vector3f(x, radius, z));
    }

    /** The metres to the nearest; negative inside one. */
    float clearance(float x, float z) {
        float nearest = Float.MAX_VALUE;
        for (int i = 0; i < circles.size(); i++) {
            Vector3fc circle = circles.get(i);
            nearest = Math.min(nearest, Vector2f.length(x - circle.x(), z - circle.z()) - circle.y());
        }
        return nearest;
    }
}
