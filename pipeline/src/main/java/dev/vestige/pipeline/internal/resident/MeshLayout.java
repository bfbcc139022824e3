package dev.vestige.pipeline.internal.resident;

import dev.vestige.rhi.pipeline.VertexAttribute;
import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.scene.mesh.Attribute;
import dev.vestige.scene.mesh.Mesh;
import dev.vestige.scene.mesh.MorphTarget;
import dev.vestige.scene.mesh.Topology;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a mesh's data lies on the device: its attributes and then its influences, interleaved, and its morph deltas in planes. */
public final class MeshLayout {
    /** Each attribute's location is its ordinal. After them come the joints and weights, in pairs. */
    public static final int JOINTS_LOCATION = Attribute.values().length;

    public static final int END_LOCATION = JOINTS_LOCATION + 4;

    private static final int MOST_JOINTS = 1 << 16;

    private final List<Attribute> attributes = new ArrayList<>();
    private final List<Attribute> morphed = new ArrayList<>();
    private final List<VertexAttribute> inputs = new ArrayList<>();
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
                int components = attribute.components();
                append(
                        attribute.ordinal(),
                        components == 2
                                ? VertexFormat.FLOAT2
                                : components == 3 ? VertexFormat.FLOAT3 : VertexFormat.FLOAT4);
                if (isMorphed(mesh, attribute)) {
                    morphed.add(attribute);
                }
            }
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

    /** The vertex buffer, with only the inputs at these locations. */
    public VertexLayout vertexLayout(Set<Integer> locations) {
        List<VertexAttribute> used = new ArrayList<>();
        for (VertexAttribute input : inputs) {
            if (locations.contains(input.location())) {
                used.add(input);
            }
        }
        return new VertexLayout(stride, VertexLayout.Step.VERTEX, used);
    }

    ByteBuffer interleave(Mesh mesh, String label) {
        ByteBuffer data = ResidentBuffer.staging(label, (long) stride * mesh.vertexCount());
        for (int i = 0; i < attributes.size(); i++) {
            FloatBuffer values = Objects.requireNonNull(mesh.attribute(attributes.get(i)));
            int length = Float.BYTES * attributes.get(i).components();
            for (int start = inputs.get(i).offset(); values.hasRemaining(); start += stride) {
                for (int at = start; at < start + length; at += Float.BYTES) {
                    data.putFloat(at, values.get());
                }
            }
        }
        IntBuffer joints = mesh.joints();
        FloatBuffer weights = mesh.weights();
        for (int vertex = 0; joints.hasRemaining(); vertex += stride) {
            for (int i = 0; i < influences; i++) {
                int pair = attributes.size() + i / 4 * 2;
                data.putShort(vertex + inputs.get(pair).offset() + i % 4 * Short.BYTES, (short) joints.get());
                data.putFloat(vertex + inputs.get(pair + 1).offset() + i % 4 * Float.BYTES, weights.get());
            }
        }
        return data;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MeshLayout that
                && attributes.equals(that.attributes)
                && morphed.equals(that.morphed)
                && influences == that.influences
                && topology == that.topology;
    }

    @Override
    public int hashCode() {
        return Objects.hash(attributes, morphed, influences, topology);
    }
}
