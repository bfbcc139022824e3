package dev.vestige.samples.marks;

import dev.vestige.samples.creatures.Creature;
import dev.vestige.scene.Actor;
import dev.vestige.scene.Node;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A two-legged creature that walks round the yard, and tells of each footfall. */
final class Walker {
    private static final float SPEED = 0.7f;
    private static final float RADIUS = 2.2f;
    private static final Vector3fc CENTRE = new Vector3f(0.3f, 0, 3.5f);

    /** An ankle below this height is planted. */
    private static final float PLANTED = 0.075f;

    private final Creature creature;
    private final Footfall footfall;
    private final Node[] feet;
    private final boolean[] planted = new boolean[2];
    private final Vector3f at = new Vector3f();
    private final Vector3f heading = new Vector3f();
    private float angle = -1.9f;
    private boolean stopped;

    /** Is told where an ankle has come down. The vectors are reused. */
    interface Footfall {
        void tread(Vector3fc foot, Vector3fc heading, boolean left);
    }

    Walker(Creature creature, Footfall footfall) {
        this.creature = creature.setSpeed(SPEED);
        this.footfall = footfall;
        feet = new Node[] {creature.actor().node("foot.L"), creature.actor().node("foot.R")};
    }

    void stopIf(Actor shot) {
        if (shot.equals(creature.actor())) {
            stopped = true;
            creature.setSpeed(0);
        }
    }

    void advance(double seconds) {
        if (stopped) return;
        angle = (float) ((angle + seconds * SPEED / RADIUS) % (2 * Math.PI));
        heading.set(1, 0, 0).rotateY(-angle);
        creature.actor()
                .setPosition(at.set(0, 0, -RADIUS).rotateY(-angle).add(CENTRE))
                .setYaw((float) Math.atan2(heading.x, heading.z));
        for (int foot = 0; foot < feet.length; foot++) {
            boolean down = feet[foot].worldPosition(at).y < PLANTED;
            if (down && !planted[foot]) footfall.tread(at, heading, foot == 0);
            planted[foot] = down;
        }
    }
}
