package dev.vestige.samples.views;

import dev.vestige.scene.Model;
import dev.vestige.scene.ModelNode;
import dev.vestige.scene.animation.Channel;
import dev.vestige.scene.animation.Clip;
import dev.vestige.scene.animation.Interpolation;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.mesh.Mesh;
import dev.vestige.scene.mesh.Shapes;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;

/** The models of a figure and its tool, built from the usual shapes. A game would load them from glTF. */
final class Mannequin {
    private static final int KEYS = 17;
    private static final Material SHELL = Material.pbr(Color.srgb(0xF2EFE8)).withRoughness(0.4f);
    private static final Material DARK = Material.pbr(Color.srgb(0x262D3D)).withRoughness(0.3f);

    private final Model.Builder model = Model.builder();
    private final List<Channel> walk = new ArrayList<>();
    private final Material paint;

    private Mannequin(Color color) {
        paint = Material.pbr(color).withRoughness(0.4f);
    }

    /** A figure that faces +Z, with the clips {@code Breathe} and {@code Walk}. */
    static Model figure(Color color) {
        return new Mannequin(color).buildFigure();
    }

    /** A tool whose barrel points along -Y, as an arm does. */
    static Model tool(Color color) {
        Mannequin tool = new Mannequin(color);
        int root = tool.model.addNode("Tool").index();
        tool.shape(root, Shapes.box(0.09f, 0.34f, 0.13f), DARK, -0.14f, 0.02f);
        tool.shape(root, Shapes.box(0.06f, 0.08f, 0.18f), DARK, -0.02f, -0.09f);
        tool.shape(root, Shapes.cylinder(0.03f, 0.3f), SHELL, -0.42f, 0);
        for (int i = 0; i < 3; i++) {
            tool.shape(root, Shapes.torus(0.05f, 0.014f), Material.unlit(color), -0.38f - 0.07f * i, 0);
        }
        return tool.model.build();
    }

    private Model buildFigure() {
        int hips = model.addNode("Hips").position(0, 0.95f, 0).index();
        int chest = joint("Chest", hips, 0, 0.15f);
        int head = joint("Head", chest, 0, 0.6f);
        shape(hips, Shapes.sphere(0.17f), DARK, 0, 0);
        shape(chest, Shapes.sphere(0.25f), paint, 0.2f, 0).scale(1, 1.1f, 0.75f);
        shape(chest, Shapes.box(0.28f, 0.32f, 0.14f), SHELL, 0.22f, -0.2f);
        shape(head, Shapes.sphere(0.18f), SHELL, 0.03f, 0);
        shape(head, Shapes.sphere(0.14f), DARK, 0.04f, 0.075f).scale(1, 0.65f, 0.9f);
        limbs("Left", 1, hips, chest);
        limbs("Right", -1, hips, chest);
        return model.addClip(Clip.of("Breathe", swing(chest, 3, 0.03, 0.03, 0)))
                .addClip(Clip.of("Walk", walk))
                .build();
    }

    private void limbs(String side, int sign, int hips, int chest) {
        int arm = joint(side + "Arm", chest, sign * 0.3f, 0.35f);
        int hand = joint(side + "Hand", arm, 0, -0.56f);
        shape(arm, Shapes.sphere(0.1f), SHELL, 0, 0);
        shape(arm, Shapes.capsule(0.058f, 0.52f), paint, -0.27f, 0);
        shape(hand, Shapes.sphere(0.07f), DARK, 0, 0);

        int thigh = joint(side + "Thigh", hips, sign * 0.12f, -0.05f);
        int shin = joint(side + "Shin", thigh, 0, -0.42f);
        shape(thigh, Shapes.capsule(0.085f, 0.52f), paint, -0.2f, 0);
        shape(shin, Shapes.capsule(0.07f, 0.48f), SHELL, -0.2f, 0);
        shape(shin, Shapes.sphere(0.08f), DARK, -0.43f, 0.04f).scale(1, 0.7f, 1.7f);

        walk.add(swing(arm, 1, 0, sign * 0.7, 0));
        walk.add(swing(thigh, 1, -0.15, -sign * 0.7, 0));
        walk.add(swing(shin, 1, 0.55, sign * 0.55, Math.PI / 2));
    }

    private int joint(String name, int parent, float x, float y) {
        return model.addNode(name).parent(parent).position(x, y, 0).index();
    }

    private ModelNode.Builder shape(int parent, Mesh mesh, Material material, float y, float z) {
        return model.addNode("").parent(parent).position(0, y, z).part(mesh, material);
    }

    /** Rocks a joint about X, once in so many seconds. */
    private static Channel swing(int joint, float seconds, double middle, double reach, double phase) {
        float[] times = new float[KEYS];
        float[] rotations = new float[4 * KEYS];
        for (int key = 0; key < KEYS; key++) {
            times[key] = seconds * key / (KEYS - 1);
            double angle = middle + reach * Math.sin(phase + 2 * Math.PI * key / (KEYS - 1));
            Quaternionf q = new Quaternionf().rotationX((float) angle);
            System.arraycopy(new float[] {q.x, q.y, q.z, q.w}, 0, rotations, 4 * key, 4);
        }
        return Channel.rotation(joint, Interpolation.LINEAR, times, rotations);
    }
}
