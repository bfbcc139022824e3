package dev.vestige.assets.internal.mesh;

import dev.vestige.scene.mesh.Attribute;
import dev.vestige.scene.mesh.CustomAttribute;
import dev.vestige.scene.mesh.Likeness;
import dev.vestige.scene.mesh.Mesh;
import dev.vestige.scene.mesh.MorphTarget;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins the vertices that a likeness cannot tell apart. The simplifier takes any others that share a place for a seam. */
final class Welder {
    private static final int NONE = -1;

    /** Welding, simplifying and ordering each compare the triangles at a place in pairs; this many take about a second. */
    private static final long MOST_PAIRS = 50_000_000;

    private final Mesh mesh;
    private final IntBuffer joints;
    private final List<FloatBuffer> columns = new ArrayList<>();

    Welder(Mesh mesh, Likeness likeness) {
        this.mesh = mesh;
        joints = mesh.joints();
        columns.add(mesh.weights());
        for (Attribute attribute :
                likeness == Likeness.LOOK ? Attribute.values() : new Attribute[] {Attribute.POSITION}) {
            compare(mesh.attribute(attribute));
            for (MorphTarget target : mesh.morphTargets()) compare(target.deltas(attribute));
        }
        if (likeness == Likeness.LOOK) {
            for (CustomAttribute attribute : mesh.customAttributes()) compare(mesh.custom(attribute.name()));
        }
    }

    private void compare(@Nullable FloatBuffer column) {
        if (column != null) columns.add(column);
    }

    /**
     * Returns the mesh's indices, with each vertex replaced by the first one used that equals it; or null if so many
     * triangles meet at one place that the work would take minutes.
     *
     * @param places for each vertex, the lowest one with the same position
     */
    int @Nullable [] weld(IntBuffer places) {
        int[] indices = new int[mesh.indexCount()];
        mesh.indices().get(indices);
        if (pairs(indices, places) > MOST_PAIRS + 64L * indices.length) return null;
        int[] welded = filled();
        int[] newestAtPlace = filled();
        int[] older = filled();
        for (int corner = 0; corner < indices.length; corner++) {
            int vertex = indices[corner];
            if (welded[vertex] == NONE) {
                int place = places.get(vertex);
                int twin = newestAtPlace[place];
                while (twin != NONE && !same(twin, vertex)) twin = older[twin];
                if (twin == NONE) {
                    older[vertex] = newestAtPlace[place];
                    newestAtPlace[place] = vertex;
                }
                welded[vertex] = twin == NONE ? vertex : twin;
            }
            indices[corner] = welded[vertex];
        }
        return indices;
    }

    private long pairs(int[] indices, IntBuffer places) {
        int[] cornersAt = new int[mesh.vertexCount()];
        long pairs = 0;
        for (int index : indices) pairs += cornersAt[places.get(index)]++;
        return pairs;
    }

    private int[] filled() {
        int[] links = new int[mesh.vertexCount()];
        Arrays.fill(links, NONE);
        return links;
    }

    private boolean same(int a, int b) {
        for (FloatBuffer column : columns) {
            int width = column.limit() / mesh.vertexCount();
            for (int i = 0; i < width; i++) {
                if (column.get(width * a + i) != column.get(width * b + i)) return false;
            }
        }
        for (int i = 0; i < mesh.influences(); i++) {
            if (joints.get(mesh.influences() * a + i) != joints.get(mesh.influences() * b + i)) return false;
        }
        return true;
    }
}
