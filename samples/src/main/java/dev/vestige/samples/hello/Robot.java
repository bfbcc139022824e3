package dev.vestige.samples.hello;

import dev.vestige.scene.Model;
import dev.vestige.scene.ModelNode;
import dev.vestige.scene.animation.Channel;
import dev.vestige.scene.animation.Clip;
import dev.vestige.scene.animation.Interpolation;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Image;
import dev.vestige.scene.material.MapSlot;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.material.TextureMap;
import dev.vestige.scene.mesh.Mesh;
import dev.vestige.scene.mesh.Shapes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A small robot that hovers over a pad, built from the usual shapes. Its one clip is {@code Wave}. */
public final class Robot {
    private static final float CLIP_SECONDS = 2;
    private static final int KEYS = 49;

    private final Material shell = Material.pbr(Color.srgb(0xF2EFE8)).withRoughness(0.35f);
    private final Material paint = Material.pbr(Color.srgb(0xFF7A2F)).withRoughness(0.4f);
    private final Material steel =
            Material.pbr(Color.srgb(0x8A93A3)).withMetallic(0.7f).withRoughness(0.4f);
    private final Material glass = Material.pbr(Color.srgb(0x10151F)).withRoughness(0.2f);
    private final Material glow = Material.unlit(Color.srgb(0x5CF2FF));
    private final Mesh ball = Shapes.sphere(1, 64, 32);
    private final Mesh ring = Shapes.torus(1, 0.1f, 64, 12);

    private final Model.Builder model = Model.builder().name("Robot");
    private final List<Channel> channels = new ArrayList<>();

    private Robot() {}

    /** Builds the model, which is about 1.5 m tall. */
    public static Model model() {
        return new Robot().build();
    }

    private Model build() {
        ModelNode.Builder pad = model.addNode("Pad").part(Shapes.cylinder(0.62f, 0.08f, 96), shell);
        shape(pad, Shapes.cylinder(0.56f, 0.01f, 96), deck(), 0, 0.04f, 0);

        ModelNode.Builder body = model.addNode("Body");
        shape(body, ball, shell, 0, 0, 0).scale(0.27f, 0.32f, 0.25f);
        shape(body, ring, paint, 0, -0.12f, 0).scale(0.245f, 0.3f, 0.228f);
        shape(body, ring, glow, 0, -0.36f, 0).scale(0.12f, 0.12f, 0.12f);
        shape(body, ball, glass, 0, 0.08f, 0.215f).scale(0.075f, 0.075f, 0.04f);
        shape(body, ball, glow, 0, 0.084f, 0.24f).scale(0.04f, 0.04f, 0.02f);
        shape(body, Shapes.cylinder(0.08f, 0.12f), steel, 0, 0.33f, 0);
        hover(body);

        ModelNode.Builder head = head(body);
        turn(head, 0.3f, phase -> 0.1 * Math.sin(phase));
        arm(body, "Right", -1, phase -> -1.35, phase -> -0.95 + 0.45 * Math.cos(3 * phase));
        arm(body, "Left", 1, phase -> 0.6 + 0.06 * Math.sin(phase), phase -> -0.35);
        return model.addClip(Clip.of("Wave", channels)).build();
    }

    private ModelNode.Builder head(ModelNode.Builder body) {
        ModelNode.Builder head = joint("Head", body, 0, 0.6f, 0);
        shape(head, ball, shell, 0, 0, 0).scale(0.36f, 0.27f, 0.29f);
        shape(head, ball, glass, 0, -0.005f, 0.095f).scale(0.29f, 0.195f, 0.215f);
        for (int side = -1; side <= 1; side += 2) {
            shape(head, ball, glow, side * 0.105f, 0.005f, 0.282f).scale(0.042f, 0.062f, 0.025f);
            shape(head, ball, paint, side * 0.345f, 0, 0).scale(0.06f, 0.11f, 0.11f);
        }
        shape(head, Shapes.cylinder(0.01f, 0.16f, 12), steel, 0, 0.33f, 0);
        shape(head, ball, paint, 0, 0.43f, 0).scale(0.04f, 0.04f, 0.04f);
        return head;
    }

    private void arm(
            ModelNode.Builder body, String name, int side, DoubleUnaryOperator lift, DoubleUnaryOperator bend) {
        Mesh bone = Shapes.cylinder(0.028f, 0.2f, 16);
        ModelNode.Builder shoulder = joint(name + "Shoulder", body, side * 0.27f, 0.14f, 0);
        shape(shoulder, ball, paint, 0, 0, 0).scale(0.075f, 0.075f, 0.075f);
        shape(shoulder, bone, steel, 0, -0.11f, 0);
        ModelNode.Builder elbow = joint(name + "Elbow", shoulder, 0, -0.22f, 0);
        shape(elbow, ball, steel, 0, 0, 0).scale(0.045f, 0.045f, 0.045f);
        shape(elbow, ball, shell, 0, -0.13f, 0).scale(0.062f, 0.12f, 0.062f);
        shape(elbow, ball, paint, 0, -0.28f, 0).scale(0.062f, 0.07f, 0.04f);
        shape(elbow, ball, paint, -side * 0.06f, -0.26f, 0).scale(0.028f, 0.028f, 0.028f);
        turn(shoulder, 0, lift);
        turn(elbow, 0, bend);
    }

    private ModelNode.Builder joint(String name, ModelNode.Builder parent, float x, float y, float z) {
        return model.addNode(name).parent(parent.index()).position(x, y, z);
    }

    private ModelNode.Builder shape(ModelNode.Builder parent, Mesh mesh, Material material, float x, float y, float z) {
        return joint("", parent, x, y, z).part(mesh, material);
    }

    private void hover(ModelNode.Builder node) {
        node.position(0, 0.58f, 0);
        float[] positions = new float[3 * KEYS];
        for (int key = 0; key < KEYS; key++) positions[3 * key + 1] = 0.58f + 0.03f * (float) Math.sin(phase(key));
        channels.add(Channel.translation(node.index(), Interpolation.LINEAR, times(), positions));
    }

    /** Rolls a node about Z by a function of the clip's phase, after a fixed yaw. */
    private void turn(ModelNode.Builder node, float yaw, DoubleUnaryOperator roll) {
        float[] rotations = new float[4 * KEYS];
        for (int key = 0; key < KEYS; key++) {
            Quaternionf q = new Quaternionf().rotationYXZ(yaw, 0, (float) roll.applyAsDouble(phase(key)));
            System.arraycopy(new float[] {q.x, q.y, q.z, q.w}, 0, rotations, 4 * key, 4);
        }
        channels.add(Channel.rotation(node.index(), Interpolation.LINEAR, times(), rotations));
    }

    private static double phase(int key) {
        return 2 * Math.PI * key / (KEYS - 1);
    }

    private static float[] times() {
        float[] times = new float[KEYS];
        for (int key = 0; key < KEYS; key++) times[key] = CLIP_SECONDS * key / (KEYS - 1);
        return times;
    }

    /** The pad's top: dark blue, with bright rings that fade outwards. */
    private static Material deck() {
        int size = 256;
        int[] texels = new int[size * size];
        for (int i = 0; i < texels.length; i++) {
            double radius =
                    Math.hypot(i % size + 0.5 - size / 2.0, Math.floorDiv(i, size) + 0.5 - size / 2.0) * 2 / size;
            double rings = Math.pow(0.5 + 0.5 * Math.cos(radius * 8 * Math.PI), 12) * Math.max(0, 1 - radius);
            float light = (float) Math.min(1, rings + 0.8 * Math.exp(-9 * radius * radius));
            Vector3f color = new Vector3f(30, 40, 62).lerp(new Vector3f(92, 242, 255), light);
            texels[i] = (int) color.x << 24 | (int) color.y << 16 | (int) color.z << 8 | 0xFF;
        }
        return Material.lambert(Color.WHITE).withMap(MapSlot.BASE_COLOR, TextureMap.of(Image.of(size, size, texels)));
    }
}
