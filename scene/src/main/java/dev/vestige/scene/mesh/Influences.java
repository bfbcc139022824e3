package dev.vestige.scene.mesh;

import dev.vestige.scene.internal.Require;

/** The joints that move each vertex, with weights that sum to 1. */
final class Influences {
    static final Influences NONE = new Influences(0, new int[0], new float[0]);

    final int perVertex;
    final int[] joints;
    final float[] weights;
    final int jointCount;

    private Influences(int perVertex, int[] joints, float[] weights) {
        this.perVertex = perVertex;
        this.joints = joints;
        this.weights = weights;
        int highest = -1;
        for (int joint : joints) highest = Math.max(highest, joint);
        this.jointCount = highest + 1;
    }

    static Influences normalised(int perVertex, int[] joints, float[] weights) {
        if (perVertex != 4 && perVertex != 8) throw Require.invalid("influences for a vertex", perVertex, "4 or 8");
        VertexData.checkLength("joints", joints.length, joints.length / perVertex, perVertex);
        VertexData.checkLength("weights", weights.length, joints.length / perVertex, perVertex);
        int[] usedJoints = new int[joints.length];
        float[] unitWeights = new float[weights.length];
        for (int first = 0; first < joints.length; first += perVertex) {
            double sum = 0;
            for (int i = first; i < first + perVertex; i++) sum += Require.notNegative("a joint's weight", weights[i]);
            for (int i = first; i < first + perVertex; i++) {
                unitWeights[i] = sum > 0 ? (float) (weights[i] / sum) : i == first ? 1 : 0;
                // Exporters leave any index beside a zero weight, and a shader would still fetch that joint.
                if (unitWeights[i] > 0) usedJoints[i] = Require.between("a joint", joints[i], 0, Integer.MAX_VALUE - 1);
            }
        }
        return new Influences(perVertex, usedJoints, unitWeights);
    }
}
