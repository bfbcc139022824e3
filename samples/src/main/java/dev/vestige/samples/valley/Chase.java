package dev.vestige.samples.valley;

import dev.vestige.samples.creatures.Creature;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Two creatures that run after each other through the nearest grass, which the herd leaves to them. */
final class Chase {
    /** How many take part, if there are as many. */
    static final int RUNNERS = 2;

    private static final Vector3fc MIDDLE = new Vector3f(-2.6f, 0, 7.5f);
    private static final float RADIUS = 2.1f;
    private static final float RADIANS_A_SECOND = 0.55f;
    private static final float LEAD_RADIANS = 2.6f;

    private final List<Creature> runners;
    private final Vector3f here = new Vector3f();
    private final Vector3f step = new Vector3f();
    private double angle = 0.45;

    Chase(List<Creature> runners, Obstacles obstacles) {
        this.runners = runners;
        obstacles.add(MIDDLE.x(), MIDDLE.z(), RADIUS + 1.4f);
        run(0);
    }

    void run(double seconds) {
        angle += RADIANS_A_SECOND * seconds;
        for (int i = 0; i < runners.size(); i++) {
            double own = angle + LEAD_RADIANS * i;
            course(own + 0.01, step).sub(course(own, here));
            runners.get(i)
                    .setSpeed(RADIANS_A_SECOND * step.length() / 0.01f)
                    .actor()
                    .setPosition(here)
                    .setYaw((float) Math.atan2(step.x, step.z));
        }
    }

    /** A loop like a bean. */
    private static Vector3f course(double angle, Vector3f dest) {
        dest.set(0.75 * Math.cos(angle) + 0.3 * Math.sin(angle) + 0.15 * Math.sin(2 * angle), 0, 1.45 * Math.sin(angle))
                .mul(RADIUS)
                .add(MIDDLE);
        return dest.setComponent(1, Terrain.height(dest.x, dest.z));
    }
}
