package dev.vestige.assets.internal.mesh;

import dev.vestige.scene.mesh.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * How far a skinned mesh's vertices move when each joint turns about the middle of what it holds. A mesh does not know its clips,
 * but a level that follows these poses has kept the vertices where weights change, and so bends where the mesh does.
 */
final class TrialPoses {
    /** Less than joints do turn, since a vertex at a joint is farther from the middle of its bone than from the true pivot. */
    private static final float RADIANS = 0.18f;

    private TrialPoses() {}

    /** Returns x, y and z of each vertex's move, in each of two poses; none if the mesh is not skinned. */
    static List<float[]> of(Mesh mesh) {
        if (mesh.influences() == 0) return List.of();
        int[] used = mesh.extents().joints();
        float[] boxes = new float[6 * used.length];
        mesh.extents().ofJoints(boxes);
        // Two axes at right angles for each joint, so that a bone cannot lie along both.
        Vector3f[] first = new Vector3f[used.length];
        Vector3f[] second = new Vector3f[used.length];
        Random random = new Random(1);
        for (int i = 0; i < used.length; i++) {
            Quaternionf frame = new Quaternionf(
                            random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                    .normalize();
            first[i] = frame.transform(new Vector3f(RADIANS, 0, 0));
            second[i] = frame.transform(new Vector3f(0, RADIANS, 0));
        }
        return List.of(moves(mesh, used, boxes, first), moves(mesh, used, boxes, second));
    }

    private static float[] moves(Mesh mesh, int[] used, float[] boxes, Vector3f[] turns) {
        FloatBuffer positions = mesh.positions();
        IntBuffer joints = mesh.joints();
        FloatBuffer weights = mesh.weights();
        float[] moves = new float[3 * mesh.vertexCount()];
        Vector3f move = new Vector3f();
        for (int i = 0; i < weights.limit(); i++) {
            if (weights.get(i) == 0) continue;
            int at = 3 * (i / mesh.influences());
            int joint = Arrays.binarySearch(used, joints.get(i));
            move.set(positions.get(at), positions.get(at + 1), positions.get(at + 2))
                    .sub(boxes[6 * joint], boxes[6 * joint + 1], boxes[6 * joint + 2])
                    .cross(turns[joint]);
            for (int axis = 0; axis < 3; axis++) moves[at + axis] += weights.get(i) * move.get(axis);
        }
        return moves;
    }
}
