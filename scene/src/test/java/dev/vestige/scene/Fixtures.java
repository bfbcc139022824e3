package dev.vestige.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.scene.animation.Channel;
import dev.vestige.scene.animation.Clip;
import dev.vestige.scene.animation.Interpolation;
import dev.vestige.scene.animation.Skin;
import dev.vestige.scene.drawable.SlotList;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.mesh.Attribute;
import dev.vestige.scene.mesh.Mesh;
import dev.vestige.scene.mesh.MorphTarget;
import dev.vestige.scene.mesh.Shapes;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Things to put in scenes, and the slow, plain way to pose them. */
final class Fixtures {
    static final Material WHITE = Material.lambert(Color.WHITE);
    static final Mesh CUBE = Shapes.cube(1);

    private Fixtures() {}

    static Vector3f point(Random random, float reach) {
        return new Vector3f(
                random.nextFloat(-reach, reach), random.nextFloat(-reach, reach), random.nextFloat(-reach, reach));
    }

    static Quaternionf turn(Random random) {
        return new Quaternionf().rotationAxis(random.nextFloat(-3, 3), point(random, 1));
    }

    static void assertNear(Vector3fc actual, float x, float y, float z) {
        assertThat(actual.distance(x, y, z))
                .as("from %s to (%s, %s, %s)", actual, x, y, z)
                .isLessThan(1e-4f);
    }

    static int slotOf(Node node) {
        SlotList slots = new SlotList();
        node.scene().drawables().slotsOf(node, slots);
        return slots.get(0);
    }

    /** A capsule named "body" with two morph targets, bound at random to a chain of joints, with the clips a and b. */
    static Model creature(Random random, int jointCount, int influences) {
        return creature(random, jointCount, influences, Shapes.capsule(0.5f, 3, 8, 3));
    }

    static Model creature(Random random, int jointCount, int influences, Mesh capsule) {
        int vertices = capsule.vertexCount();
        float[] positions = new float[3 * vertices];
        int[] indices = new int[capsule.indexCount()];
        capsule.positions().get(positions);
        capsule.indices().get(indices);
        Mesh body = Mesh.builder()
                .positions(positions)
                .indices(indices)
                .influences(
                        influences,
                        random.ints((long) influences * vertices, 0, jointCount).toArray(),
                        floats(random, influences * vertices, 0, 1))
                .morphTarget(MorphTarget.named("a").with(Attribute.POSITION, floats(random, 3 * vertices, 0, 0.4f)))
                .morphTarget(MorphTarget.named("b").with(Attribute.POSITION, floats(random, 3 * vertices, -0.2f, 0.1f)))
                .build();

        Model.Builder model = Model.builder();
        int[] joints = new int[jointCount];
        List<Matrix4f> inverseBinds = new ArrayList<>();
        float step = 3f / jointCount;
        for (int i = 0; i < jointCount; i++) {
            joints[i] = model.addNode("joint" + i)
                    .parent(i - 1)
                    .position(0, step, 0)
                    .index();
            inverseBinds.add(new Matrix4f().translation(0, -step * (i + 1), 0));
        }
        model.addNode("body").position(9, 9, 9).part(body, WHITE).skin(Skin.of(joints, inverseBinds));
        for (String name : List.of("a", "b")) {
            float[] times = {0, 0.4f, 1};
            List<Channel> channels = new ArrayList<>();
            for (int joint : joints) {
                float[] turns = floats(random, 12, -step / 2, step / 2);
                turns[3] = turns[7] = turns[11] = 1;
                channels.add(Channel.rotation(joint, Interpolation.LINEAR, times, turns));
            }
            channels.add(Channel.morphWeights(jointCount, Interpolation.LINEAR, times, floats(random, 6, -1, 2)));
            model.addClip(Clip.of(name, channels));
        }
        return model.build();
    }

    private static float[] floats(Random random, int count, float min, float max) {
        float[] values = new float[count];
        for (int i = 0; i < count; i++) values[i] = random.nextFloat(min, max);
        return values;
    }

    /** Multiplies local transforms up to the root with JOML alone. */
    static Matrix4f world(Node node) {
        Matrix4f local = new Matrix4f()
                .translationRotateScale(
                        node.position(new Vector3f()), node.rotation(new Quaternionf()), node.scale(new Vector3f()));
        return node.parent() == null ? local : world(node.parent()).mul(local);
    }

    /** The world positions of the vertices of a node's one mesh, by the formulas of the glTF specification. */
    static Vector3f[] posed(Node node) {
        Mesh mesh = node.parts().get(0).mesh();
        List<Matrix4f> joints = new ArrayList<>();
        if (mesh.influences() > 0) {
            Skin skin = node.actor().model().skins().get(0);
            for (int j = 0; j < skin.jointCount(); j++) {
                joints.add(world(node.actor().node(skin.node(j))).mul(skin.inverseBindMatrix(j, new Matrix4f())));
            }
        }
        Matrix4f world = world(node);
        Vector3f[] posed = new Vector3f[mesh.vertexCount()];
        for (int v = 0; v < posed.length; v++) {
            Vector3f point = vector(mesh.positions(), v);
            for (int t = 0; t < mesh.morphTargets().size(); t++) {
                point.fma(node.morphWeight(t), vector(mesh.morphTargets().get(t).deltas(Attribute.POSITION), v));
            }
            posed[v] = joints.isEmpty() ? world.transformPosition(point) : new Vector3f();
            for (int i = v * mesh.influences(); i < (v + 1) * mesh.influences(); i++) {
                Vector3f moved = joints.get(mesh.joints().get(i)).transformPosition(point, new Vector3f());
                posed[v].fma(mesh.weights().get(i), moved);
            }
        }
        return posed;
    }

    private static Vector3f vector(FloatBuffer xyz, int vertex) {
        return new Vector3f(xyz.get(3 * vertex), xyz.get(3 * vertex + 1), xyz.get(3 * vertex + 2));
    }
}
