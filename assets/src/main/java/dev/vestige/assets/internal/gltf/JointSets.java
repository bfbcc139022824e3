package dev.vestige.assets.internal.gltf;

import dev.vestige.scene.mesh.Mesh;
import java.util.Arrays;

/** Merges any number of {@code JOINTS_n} and {@code WEIGHTS_n} into each vertex's heaviest eight influences. */
final class JointSets {
    private static final int SET = 4;
    private static final int KEPT = 2 * SET;

    private final int[] joints;
    private final float[] weights;
    private int mostAtAVertex;

    JointSets(int vertexCount) {
        joints = new int[KEPT * vertexCount];
        weights = new float[joints.length];
    }

    void add(float[] setJoints, float[] setWeights) {
        for (int i = 0; i < setJoints.length; i++) {
            int first = i / SET * KEPT;
            if (setWeights[i] > 0) insert(first, (int) setJoints[i], setWeights[i]);
        }
    }

    /** Takes the first free place, or else that of a lighter influence. */
    private void insert(int first, int joint, float weight) {
        int lightest = first;
        for (int at = first + 1; at < first + KEPT && weights[lightest] > 0; at++) {
            if (weights[at] < weights[lightest]) lightest = at;
        }
        mostAtAVertex = Math.max(mostAtAVertex, weights[lightest] > 0 ? KEPT + 1 : lightest - first + 1);
        if (weight > weights[lightest]) {
            joints[lightest] = joint;
            weights[lightest] = weight;
        }
    }

    boolean droppedAny() {
        return mostAtAVertex > KEPT;
    }

    /** Four influences are cheaper to draw, so they are used wherever they are enough. Call this last. */
    void applyTo(Mesh.Builder mesh) {
        if (mostAtAVertex > SET) {
            mesh.influences(KEPT, joints, weights);
            return;
        }
        int length = joints.length / KEPT * SET;
        for (int i = 0; i < length; i++) {
            joints[i] = joints[i / SET * KEPT + i % SET];
            weights[i] = weights[i / SET * KEPT + i % SET];
        }
        mesh.influences(SET, Arrays.copyOf(joints, length), Arrays.copyOf(weights, length));
    }
}
