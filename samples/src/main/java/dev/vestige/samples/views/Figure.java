package dev.vestige.samples.views;

import dev.vestige.pipeline.debug.DebugDraw;
import dev.vestige.scene.Actor;
import dev.vestige.scene.Camera;
import dev.vestige.scene.ClipLayer;
import dev.vestige.scene.Hit;
import dev.vestige.scene.Node;
import dev.vestige.scene.Ray;
import dev.vestige.scene.RayOptions;
import dev.vestige.scene.material.AlphaMode;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.mesh.Shapes;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A figure that walks the yard, and aims and fires the tool in its hand. */
final class Figure {
    private static final Vector3fc AHEAD = new Vector3f(0, 0, 1);
    private static final Vector3fc DOWN_THE_ARM = new Vector3f(0, -1, 0);
    private static final float METRES_A_SECOND = 2.2f;
    private static final float RADIANS_A_SECOND = 2;
    private static final float RELOAD_SECONDS = 0.75f;
    private static final float RANGE = 30;
    private static final Color PALE = Color.srgb(0xBFE9FF);

    final String name;
    final Color color;
    final RayOptions othersOnly;

    /** The point that the tool is aimed at, which trails the one asked for. */
    final Vector3f aim = new Vector3f();

    int score;

    /** From 0, just after a shot, to 1, when it can fire again. */
    float charge = 1;

    private final Yard yard;
    private final Actor actor;
    private final ClipLayer stride;
    private final Node hand;
    private final Node beam;
    private final Vector3f position = new Vector3f();
    private final Vector3f wantedAim = new Vector3f();
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private final Matrix4f matrix = new Matrix4f();
    private float heading;
    private float pace;
    private float turn;
    private boolean triggered;

    /** Stands it at an angle around the yard. */
    Figure(Yard yard, String name, Color color, float angle) {
        this.yard = yard;
        this.name = name;
        this.color = color;
        position.set(0, 0, -5).rotateY(angle);
        heading = angle - 1.3f;
        actor = yard.scene.add(Mannequin.figure(color));
        othersOnly = RayOptions.DEFAULT.withLayers(Yard.SOLID).ignoring(actor);

        // Walking is a layer over breathing, and leaves the arm with the tool alone.
        actor.play("Breathe");
        stride = actor.addClipLayer().setSubtreeWeight(actor.node("RightArm"), 0);
        stride.play("Walk");

        hand = actor.node("RightHand");
        yard.scene.add(Mannequin.tool(color)).setParent(hand);
        beam = yard.scene.add(Shapes.cylinder(0.02f, 1, 8), Material.unlit(color.times(3)));
        beam.setParent(hand).setLayers(Yard.EFFECTS);

        Material shade = Material.unlit(Color.BLACK.withAlpha(0.35f)).withAlphaMode(AlphaMode.BLEND);
        yard.scene.add(Shapes.cylinder(0.45f, 0.02f), shade).setParent(actor).setLayers(Yard.EFFECTS);
        Node mark = yard.scene.add(Shapes.cone(0.8f, 2.2f), Material.unlit(color));
        mark.setParent(actor).setLayers(Yard.MAP_MARKS).setPosition(0, 5, 0.3f);
        mark.setRotation(new Quaternionf().rotationX((float) Math.PI / 2));
    }

    /** Sets how fast it goes forwards and turns left, each from -1 to 1. */
    void walk(float forwards, float leftwards) {
        pace = forwards;
        turn = leftwards;
    }

    void aimAt(Vector3fc point) {
        wantedAim.set(point);
    }

    void pullTrigger() {
        triggered = true;
    }

    /** Walks in a circle, and fires at the target that is most nearly ahead. */
    void playByItself() {
        walk(0.6f, 0.14f);
        float best = -1;
        for (int i = 0; i < yard.targets.size(); i++) {
            Node target = yard.targets.get(i);
            float ahead = target.position(to).sub(position).normalize().rotateY(-heading).z;
            if (ahead > best) target.position(wantedAim);
            best = Math.max(best, ahead);
        }
        triggered = aim.distance(wantedAim) < 0.2f;
    }

    /** Moves and poses it. Call this after the scene has advanced, which takes the last aim back. */
    void update(float seconds) {
        heading += turn * RADIANS_A_SECOND * seconds;
        position.add(to.set(0, 0, pace * METRES_A_SECOND * seconds).rotateY(heading));
        position.mul(Math.min(1, (Yard.RADIUS - 0.7f) / position.length()));
        actor.setPosition(position).setYaw(heading);
        stride.fadeWeight(Math.max(Math.abs(pace), Math.abs(turn) / 2), 0.1f);

        aim.lerp(wantedAim, 1 - (float) Math.exp(-14 * seconds));
        actor.pose()
                .aim(actor.node("Chest"), AHEAD, aim, 0.35f)
                .aim(actor.node("Head"), AHEAD, aim, 0.8f)
                .aim(actor.node("RightArm"), DOWN_THE_ARM, aim);

        charge = Math.min(1, charge + seconds / RELOAD_SECONDS);
        if (triggered && charge == 1) fire();
        triggered = false;
        beam.setVisible(charge < 0.5f);
    }

    private void fire() {
        hand.worldMatrix(matrix).transformDirection(DOWN_THE_ARM, to);
        Optional<Hit> hit = yard.scene.raycast(new Ray(hand.worldPosition(from), to), othersOnly);
        float length = hit.map(Hit::distance).orElse(RANGE);
        beam.setPosition(0, -length / 2, 0).setScale(1, length, 1);
        if (hit.isPresent() && yard.strike(hit.get().node())) score++;
        charge = 0;
    }

    /** Puts a camera at a place in the figure's own space, looking at a point so far ahead of its chest. */
    void film(Camera camera, float x, float y, float z, float ahead) {
        actor.worldMatrix(matrix);
        camera.lookAt(matrix.transformPosition(x, y, z, from), matrix.transformPosition(0, 1.45f, ahead, to));
    }

    void outline(DebugDraw debug) {
        debug.capsule(position.add(0, 0.45f, 0, from), position.add(0, 1.5f, 0, to), 0.45f, PALE);
        actor.worldMatrix(matrix).translate(0, 0.02f, 0);
        debug.arrow(matrix.transformPosition(0, 0, 0.45f, from), matrix.transformPosition(0, 0, 1.5f, to), color);
        debug.sphere(aim, 0.5f, color);
        debug.onTop().skeleton(actor, Color.WHITE).axes(hand.worldMatrix(matrix), 0.25f);
    }
}
