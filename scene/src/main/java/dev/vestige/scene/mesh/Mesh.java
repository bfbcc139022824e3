package dev.vestige.scene.mesh;

import dev.vestige.scene.internal.Require;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Indexed triangles, lines or points. Immutable. Two meshes are equal only if they are the same object, so share one
 * between the nodes that should be drawn together. The buffers that it returns are new read-only views on the heap.
 */
public final class Mesh {
    private final String name;
    private final Topology topology;
    private final VertexData attributes;
    private final int vertexCount;
    private final int[] indices;
    private final Influences influences;
    private final List<MorphTarget> morphTargets;
    private final Bounds bounds;

    private Mesh(Builder builder, int vertexCount, int[] indices) {
        this.name = builder.name;
        this.topology = builder.topology;
        this.attributes = builder.attributes;
        this.vertexCount = vertexCount;
        this.indices = indices;
        this.influences = builder.influences;
        this.morphTargets = List.copyOf(builder.morphTargets);
        this.bounds = Bounds.around(attributes.positions());
    }

    /** Starts a mesh of triangles. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns the name, which is empty unless one was given. */
    public String name() {
        return name;
    }

    /** Returns what the indices describe. */
    public Topology topology() {
        return topology;
    }

    /** Returns the number of vertices, at least 1. */
    public int vertexCount() {
        return vertexCount;
    }

    /** Returns the number of indices. */
    public int indexCount() {
        return indices.length;
    }

    /** Returns the number of triangles, lines or points, at least 1. */
    public int primitiveCount() {
        return indices.length / topology.vertices();
    }

    /** Returns the indices, each below {@link #vertexCount()}. */
    public IntBuffer indices() {
        return IntBuffer.wrap(indices).asReadOnlyBuffer();
    }

    /** Returns whether the vertices have an attribute. */
    public boolean has(Attribute attribute) {
        return attributes.has(attribute);
    }

    /** Returns {@link Attribute#components()} floats for each vertex, or null if the mesh lacks the attribute. */
    public @Nullable FloatBuffer attribute(Attribute attribute) {
        return attributes.view(attribute);
    }

    /** Returns x, y and z for each vertex: the one attribute that every mesh has. */
    public FloatBuffer positions() {
        return Objects.requireNonNull(attributes.view(Attribute.POSITION));
    }

    /** Returns how many joints influence each vertex: 0, 4 or 8. */
    public int influences() {
        return influences.perVertex;
    }

    /** Returns {@link #influences()} indices into a skin's joints for each vertex. Those with no weight are 0. */
    public IntBuffer joints() {
        return IntBuffer.wrap(influences.joints).asReadOnlyBuffer();
    }

    /** Returns {@link #influences()} weights for each vertex, which sum to 1. */
    public FloatBuffer weights() {
        return FloatBuffer.wrap(influences.weights).asReadOnlyBuffer();
    }

    /** Returns how many joints a skin needs for this mesh: the highest index used, plus 1. */
    public int jointCount() {
        return influences.jointCount;
    }

    /** Returns the morph targets, in the order of their weights. */
    public List<MorphTarget> morphTargets() {
        return morphTargets;
    }

    /** Returns the box around the vertices, before morphing and skinning. */
    public Bounds bounds() {
        return bounds;
    }

    @Override
    public String toString() {
        return "Mesh '" + name + "' (" + vertexCount + " vertices, " + primitiveCount() + " " + topology + ")";
    }

    /** Collects a mesh's data, copying every array. Bad data gets an {@link IllegalArgumentException}. */
    public static final class Builder {
        private String name = "";
        private Topology topology = Topology.TRIANGLES;
        private VertexData attributes = VertexData.NONE;
        private int @Nullable [] indices;
        private Influences influences = Influences.NONE;
        private final List<MorphTarget> morphTargets = new ArrayList<>();

        private Builder() {}

        /** Sets the name that messages and debugging tools show. */
        public Builder name(String value) {
            name = Objects.requireNonNull(value, "name");
            return this;
        }

        /** Sets what the indices describe. */
        public Builder topology(Topology value) {
            topology = Objects.requireNonNull(value, "topology");
            return this;
        }

        /** Sets x, y and z for each vertex. */
        public Builder positions(float... xyz) {
            return attribute(Attribute.POSITION, xyz);
        }

        /** Sets an attribute from {@link Attribute#components()} finite floats for each vertex. */
        public Builder attribute(Attribute attribute, float... values) {
            attributes = attributes.with(attribute, values);
            return this;
        }

        /** Sets the indices. Without them, the vertices are used in order. */
        public Builder indices(int... values) {
            indices = values.clone();
            return this;
        }

        /**
         * Binds each vertex to 4 or 8 joints of a skin. A vertex's weights are scaled to sum to 1; if all are zero, its
         * first joint takes it.
         */
        public Builder influences(int perVertex, int[] joints, float[] weights) {
            influences = Influences.normalised(perVertex, joints, weights);
            return this;
        }

        /** Adds a morph target. */
        public Builder morphTarget(MorphTarget target) {
            morphTargets.add(Objects.requireNonNull(target, "target"));
            return this;
        }

        /** Checks that the lengths agree and the indices are in range, and returns the mesh. */
        public Mesh build() {
            int floats = attributes.positions().length;
            if (floats == 0 || floats % 3 != 0) {
                throw Require.invalid("the length of POSITION", floats, "a multiple of 3 above 0");
            }
            int vertexCount = floats / 3;
            attributes.checkValues(vertexCount);
            VertexData.checkLength("joints", influences.joints.length, vertexCount, influences.perVertex);
            for (int i = 0; i < morphTargets.size(); i++) morphTargets.get(i).check(i, vertexCount);
            return new Mesh(this, vertexCount, checkedIndices(vertexCount));
        }

        private int[] checkedIndices(int vertexCount) {
            int[] checked = indices;
            if (checked == null) {
                checked = new int[vertexCount];
                for (int i = 0; i < vertexCount; i++) checked[i] = i;
            }
            if (checked.length == 0 || checked.length % topology.vertices() != 0) {
                String valid = "a multiple of " + topology.vertices() + " above 0 for " + topology;
                throw Require.invalid(
                        "the number of " + (indices == null ? "vertices" : "indices"), checked.length, valid);
            }
            for (int i = 0; i < checked.length; i++) {
                if (checked[i] < 0 || checked[i] >= vertexCount) {
                    throw Require.invalid("indices[" + i + "]", checked[i], "from 0 to " + (vertexCount - 1));
                }
            }
            return checked;
        }
    }
}
