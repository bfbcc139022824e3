package dev.vestige.samples.shadows;

import dev.vestige.samples.creatures.Creature;
import dev.vestige.samples.creatures.Species;
import dev.vestige.scene.Node;
import dev.vestige.scene.Scene;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.material.Toon;
import dev.vestige.scene.mesh.Mesh;
import dev.vestige.scene.mesh.Shapes;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One creature of each species, walking round a turning sphere of thin brass rings. */
final class Parade {
    private static final float PATH_RADIUS = 1.55f;
    private static final float SPEED = 0.6f;
    private static final Mesh RING = Shapes.torus(0.5f, 0.016f, 40, 6);
    private static final Mesh ROD = Shapes.cone(0.05f, 1.9f, 10);
    private static final Mesh BALL = Shapes.sphere(0.13f, 16, 10);
    private static final Material BRASS = Toon.of(Color.srgb(0xE3A93C));

    /** The creatures, and then the sphere. */
    final List<Node> casters = new ArrayList<>();

    /** A place on the ground before the stage. */
    final Vector3fc front;

    private final float x;

    Parade(Scene scene, float x) {
        this.x = x;
        front = new Vector3f(x, 0, Garden.STAGE_RADIUS + 0.35f);
        for (Species species : Species.values()) {
            casters.add(new Creature(scene, species, species.coats().get(0))
                    .setSpeed(SPEED)
                    .actor());
        }
        Node sphere = scene.addNode().setPosition(x, 1.15f, 0);
        scene.add(BALL, BRASS).setParent(sphere);
        scene.add(ROD, BRASS).setParent(sphere).setPosition(0, -0.2f, 0);
        scene.add(RING, BRASS).setParent(sphere).setRotation(new Quaternionf().rotationX(0.4f));
        for (int i = 0; i < 3; i++) {
            Quaternionf upright = new Quaternionf().rotationYXZ((float) Math.PI * i / 3, (float) Math.PI / 2, 0);
            scene.add(RING, BRASS).setParent(sphere).setRotation(upright);
        }
        casters.add(sphere);
    }

    /** Puts everything where it is at a time. */
    void follow(double seconds) {
        int walkers = casters.size() - 1;
        for (int i = 0; i < walkers; i++) {
            double angle = SPEED * seconds / PATH_RADIUS - 2 * Math.PI * i / walkers + 1.3;
            casters.get(i)
                    .setPosition(x - PATH_RADIUS * (float) Math.cos(angle), 0, PATH_RADIUS * (float) Math.sin(angle))
                    .setYaw((float) (angle % (2 * Math.PI)));
        }
        casters.get(walkers).setYaw((float) (-0.3 * seconds % (2 * Math.PI)));
    }
}
