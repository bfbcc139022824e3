package dev.vestige.scene;

import dev.vestige.scene.drawable.Deformation;
import dev.vestige.scene.internal.Affine;
import dev.vestige.scene.internal.spatial.TriangleTree;
import dev.vestige.scene.mesh.Attribute;
import dev.vestige.scene.mesh.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A mesh's triangles in one pose, indexed for rays. It does not keep the mesh alive. */
final class Surface {
    final TriangleTree tree;
    final float[] boxes;

    private final float[] positions;

    private Surface(TriangleTree tree, float[] positions) {
        this.tree = tree;
        this.positions = positions;
        this.boxes = tree.fit(positions);
    }

    static Surface atRest(Mesh mesh) {
        int[] indices = new int[mesh.indexCount()];
        float[] positions = new float[3 * mesh.vertexCount()];
        mesh.indices().get(indices);
        mesh.positions().get(positions);
        return new Surface(new TriangleTree(indices, positions), positions);
    }

    /** Returns this surface of a mesh at rest morphed, skinned and moved into the world, as a renderer would. */
    Surface posed(Mesh mesh, @Nullable Deformation pose, float[] matrices, int matrixAt) {
        float[] moved = positions.clone();
        if (pose != null) morph(mesh, pose.morphWeights(), moved);
        if (pose != null && pose.jointCount() > 0) {
            skin(mesh, pose.jointMatrices(), moved);
        } else {
            for (int at = 0; at < moved.length; at += 3) {
                float x = moved[at], y = moved[at + 1], z = moved[at + 2];
                for (int axis = 0; axis < 3; axis++) {
                    moved[at + axis] = Affine.coordinate(matrices, matrixAt + 4 * axis, x, y, z);
                }
            }
        }
        return new Surface(tree, moved);
    }

    private static void morph(Mesh mesh, float[] weights, float[] xyz) {
        for (int target = 0; target < mesh.morphTargets().size(); target++) {
            FloatBuffer deltas = mesh.morphTargets().get(target).deltas(Attribute.POSITION);
            if (deltas == null || weights[target] == 0) continue;
            for (int i = 0; i < xyz.length; i++) xyz[i] += weights[target] * deltas.get(i);
        }
    }

    private static void skin(Mesh mesh, float[] jointMatrices, float[] xyz) {
        IntBuffer joints = mesh.joints();
        FloatBuffer weights = mesh.weights();
        for (int at = 0; at < xyz.length; at += 3) {
            float x = xyz[at], y = xyz[at + 1], z = xyz[at + 2];
            xyz[at] = xyz[at + 1] = xyz[at + 2] = 0;
            for (int i = 0; i < mesh.influences(); i++) {
                int matrix = Affine.SIZE * joints.get();
                float weight = weights.get();
                for (int axis = 0; weight > 0 && axis < 3; axis++) {
                    xyz[at + axis] += weight * Affine.coordinate(jointMatrices, matrix + 4 * axis, x, y, z);
                }
            }
        }
    }

    Vector3d corner(int triangle, int corner, Vector3d dest) {
        int at = 3 * tree.vertex(triangle, corner);
        return dest.set(positions[at], positions[at + 1], positions[at + 2]);
    }
}
