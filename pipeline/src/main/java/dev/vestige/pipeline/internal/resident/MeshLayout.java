package dev.vestige.pipeline.internal.resident;

import dev.vestige.rhi.pipeline.VertexAttribute;
import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.scene.mesh.Attribute;
import dev.vestige.scene.mesh.CustomAttribute;
import dev.vestige.scene.mesh.Mesh;
import dev.vestige.scene.mesh.MorphTarget;
import dev.vestige.scene.mesh.Topology;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a mesh's data lies on the device: its attributes, custom attributes and influences, interleaved in that order, and its
 * morph deltas in planes.
 */
public final class MeshLayout {
    /** Each attribute's location is its ordinal. After them come the joints and weights, in pairs. */
    public static final int JOINTS_LOCATION = Attribute.values().length;

    public static final int END_LOCATION = JOINTS_LOCATION + 4;

    private static final int MOST_JOINTS = 1 << 16;

    /** A custom attribute has no location until a shader reads it. */
    private static final int NOWHERE = -1;

    private static final VertexFormat[] FLOATS = {
        VertexFormat.FLOAT, VertexFormat.FLOAT2, VertexFormat.FLOAT3, VertexFormat.FLOAT4
    };

    private final List<Attribute> attributes = new ArrayList<>();
    private final List<Attribute> morphed = new ArrayList<>();
    private final List<VertexAttribute> inputs = new ArrayList<>();
    private final List<CustomAttribute> custom;
    private final int influences;
    private final Topology topology;
    private int stride;

    MeshLayout(Mesh mesh) {
        if (mesh.jointCount() > MOST_JOINTS) {
            throw new IllegalArgumentException(
                    mesh + " uses " + mesh.jointCount() + " joints, and the limit is " + MOST_JOINTS);
        }
        influences = mesh.influences();
        topology = mesh.topology();
        for (Attribute attribute : Attribute.values()) {
            if (mesh.has(attribute)) {
                attributes.add(attribute);
                append(attribute.ordinal(), FLOATS[attribute.components() - 1]);
                if (isMorphed(mesh, attribute)) {
                    morphed.add(attribute);
                }
            }
        }
        custom = mesh.customAttributes();
        for (CustomAttribute attribute : custom) {
            append(NOWHERE, FLOATS[attribute.components() - 1]);
        }
        for (int set = 0; set < influences / 4; set++) {
            append(JOINTS_LOCATION + 2 * set, VertexFormat.UINT16X4);
            append(JOINTS_LOCATION + 2 * set + 1, VertexFormat.FLOAT4);
        }
    }

    private void append(int location, VertexFormat format) {
        inputs.add(new VertexAttribute(location, format, stride));
        stride += format.bytes();
    }

    private static boolean isMorphed(Mesh mesh, Attribute attribute) {
        for (MorphTarget target : mesh.morphTargets()) {
            if (target.has(attribute)) {
                return true;
            }
        }
        return false;
    }

    public boolean has(Attribute attribute) {
        return attributes.contains(attribute);
    }

    /** The floats in a custom attribute, or 0 if the mesh has none of that name. */
    public int customComponents(String name) {
        for (CustomAttribute attribute : custom) {
            if (attribute.name().equals(name)) {
                return attribute.components();
            }
        }
        return 0;
    }

    /** The attributes that morph targets change, in the order of their planes. */
    public List<Attribute> morphed() {
        return morphed;
    }

    public int influences() {
        return influences;
    }

    public Topology topology() {
        return topology;
    }

    /** The vertex buffer, with only the inputs at these locations, and each named custom attribute at the one given. */
    public VertexLayout vertexLayout(Set<Integer> locations, Map<String, Integer> customLocations) {
        List<VertexAttribute> used = new ArrayList<>();
        for (VertexAttribute input : inputs) {
            if (locations.contains(input.location())) {
                used.add(input);
            }
        }
        for (int i = 0; i < custom.size(); i++) {
            Integer location = customLocations.get(custom.get(i).name());
            if (location != null) {
                VertexAttribute input = input(attributes.size() + i);
                used.add(new VertexAttribute(location, input.format(), input.offset()));
            }
        }
        return new VertexLayout(stride, VertexLayout.Step.VERTEX, used);
    }

    int stride() {
        return stride;
    }

    /** One of the inputs: first that of each of {@link #columnsOf}, and then joints and weights by turns. */
    VertexAttribute input(int index) {
        return inputs.get(index);
    }

    /** The values of a mesh's attributes and then of its custom ones. */
    List<FloatBuffer> columnsOf(Mesh mesh) {
        List<FloatBuffer> columns = new ArrayList<>();
        for (Attribute attribute : attributes) {
            columns.add(Objects.requireNonNull(mesh.attribute(attribute)));
        }
        for (CustomAttribute attribute : custom) {
            columns.add(Objects.requireNonNull(mesh.custom(attribute.name())));
        }
        return columns;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MeshLayout that
                && attributes.equals(that.attributes)
                && custom.equals(that.custom)
                && morphed.equals(that.morphed)
                && influences == that.influences
                && topology == that.topology;
    }

    @Override
    public int hashCode() {
        return 31 * (31 * attributes.hashCode() + morphed.hashCode()) + stride;
    }
}
