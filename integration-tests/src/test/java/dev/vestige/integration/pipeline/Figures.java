package dev.vestige.integration.pipeline;

import dev.vestige.scene.Model;
import dev.vestige.scene.animation.Channel;
import dev.vestige.scene.animation.Clip;
import dev.vestige.scene.animation.Interpolation;
import dev.vestige.scene.animation.Skin;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.mesh.Attribute;
import dev.vestige.scene.mesh.Mesh;
import dev.vestige.scene.mesh.MorphTarget;
import dev.vestige.scene.mesh.Shapes;
import java.util.List;

/** Characters with enough triangles to have levels of detail. */
final class Figures {
    private Figures() {}

    /** A capsule, two metres tall, whose upper half follows a second joint and whose morph target swells it. */
    static Mesh limb(float radius) {
        Mesh capsule = Shapes.capsule(radius, 2, 32, 12);
        int[] joints = new int[4 * capsule.vertexCount()];
        float[] weights = new float[joints.length];
        float[] swell = new float[3 * capsule.vertexCount()];
        capsule.positions().get(swell);
        for (int v = 0; v < capsule.vertexCount(); v++) {
            joints[4 * v + 1] = 1;
            weights[4 * v + 1] = Math.max(0, Math.min(1, 0.5f + swell[3 * v + 1]));
            weights[4 * v] = 1 - weights[4 * v + 1];
        }
        return capsule.toBuilder()
                .influences(4, joints, weights)
                .morphTarget(MorphTarget.named("swell").with(Attribute.POSITION, swell))
                .build();
    }

    /** A model with a limb for each material. In a second, its clip swings the joint "top" out and swells the node "body". */
    static Model of(List<Material> materials) {
        Model.Builder model = Model.builder();
        int root = model.addNode("root").index();
        int top = model.addNode("top").parent(root).index();
        var body = model.addNode("body").skin(Skin.of(new int[] {root, top}));
        for (int i = 0; i < materials.size(); i++) {
            body.part(limb(0.5f - 0.02f * i), materials.get(i));
        }
        float[] times = {0, 1};
        return model.addClip(Clip.of(
                        "swing",
                        List.of(
                                Channel.translation(top, Interpolation.LINEAR, times, new float[] {0, 0, 0, 2, 0, 0}),
                                Channel.rotation(
                                        top, Interpolation.LINEAR, times, new float[] {0, 0, 0, 1, 0, 0, 0.6f, 0.8f}),
                                Channel.morphWeights(body.index(), Interpolation.LINEAR, times, new float[] {0, 1}))))
                .build();
    }
}
