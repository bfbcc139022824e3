package dev.vestige.scene;

import dev.vestige.scene.drawable.Deformation;
import dev.vestige.scene.internal.Affine;
import dev.vestige.scene.internal.spatial.TriangleTree;
import dev.vestige.scene.mesh.Attribute;
import dev.vestige.scene.mesh.EditableMesh;
import dev.vestige.scene.mesh.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A mesh's triangles in one pose, indexed for rays. It does not keep the mesh alive. */
final class Surface implements EditableMesh.Watcher {
    /** How far moved vertices may swell a tree's boxes, in area, before it is built again. */
    private static final double WORST_DECAY = 2;

    TriangleTree tree;
    float[] boxes;

    private final float[] positions;
    private double areaWhenBuilt;
    private double area;
    private int firstDisplaced = Integer.MAX_VALUE;
    private int endDisplaced;
    private boolean rewired;

    private Surface(TriangleTree tree, float[] positions) {
        this.tree = tree;
        this.positions = positions;
        this.boxes = tree.fit(positions);
    }

    static Surface atRest(Mesh mesh) {
        float[] positions = new float[3 * mesh.vertexCount()];
        mesh.positions().get(positions);
        Surface surface = new Surface(treeOf(mesh, positions), positions);
        if (mesh instanceof EditableMesh editable) {
            surface.measure();
            editable.watch(surface);
        }
        return surface;
    }

    private static TriangleTree treeOf(Mesh mesh, float[] positions) {
        int[] indices = new int[mesh.indexCount()];
        mesh.indices().get(indices);
        return new TriangleTree(indices, positions);
    }

    @Override
    public void positionsChanged(int first, int count) {
        firstDisplaced = Math.min(firstDisplaced, first);
        endDisplaced = Math.max(endDisplaced, first + count);
    }

    @Override
    public void indicesChanged(int first, int count) {
        rewired = true;
    }

    /** Brings this surface of a mesh at rest up to date with the mesh's edits, and returns it. */
    Surface follow(Mesh mesh) {
        if (firstDisplaced < endDisplaced) {
            int at = 3 * firstDisplaced;
            mesh.positions().get(at, positions, at, 3 * endDisplaced - at);
            if (!rewired) area += tree.refit(positions, boxes, firstDisplaced, endDisplaced);
        }
        if (rewired || area > WORST_DECAY * areaWhenBuilt) {
            tree = treeOf(mesh, positions);
            boxes = tree.fit(positions);
            measure();
        }
        firstDisplaced = Integer.MAX_VALUE;
        endDisplaced = 0;
        rewired = false;
        return this;
    }

    private void measure() {
        areaWhenBuilt = TriangleTree.area(boxes);
        area = areaWhenBuilt;
    }

    /** Returns this surface of a mesh at rest morphed, skinned and moved into the world, as a renderer would. */
    Surface posed(Mesh mesh, @Nullable Deformation pose, float[] matrices, int matrixAt) {
        return new Surface(tree, worldPositions(mesh, pose, matrices, matrixAt));
    }

    /** Returns x, y and z of each vertex of a mesh that is morphed, skinned and moved into the world. */
    static float[] worldPositions(Mesh mesh, @Nullable Deformation pose, float[] matrices, int matrixAt) {
        float[] moved = new float[3 * mesh.vertexCount()];
        mesh.positions().get(moved);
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
        return moved;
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
