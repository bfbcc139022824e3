package dev.vestige.pipeline.internal.shader;

import dev.vestige.pipeline.feature.MatrixParameter;
import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.rhi.device.Limit;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix4fc;

/** The uniform block of global parameters. Its GLSL is generated from the same calls that lay out its bytes. */
public final class ParameterBlock {
    private static final int CAPACITY = Limit.UNIFORM_BLOCK_BYTES.floor();

    private final ByteBuffer bytes = ByteBuffer.allocateDirect(CAPACITY).order(ByteOrder.nativeOrder());
    private final StringBuilder members = new StringBuilder();
    private final Set<String> names = new HashSet<>();
    private int size;
    private boolean sealed;

    public VectorParameter vector(String name) {
        return add("vec4", name, 16);
    }

    public MatrixParameter matrix(String name) {
        return add("mat4", name, 64);
    }

    private Member add(String type, String name, int length) {
        String identifier = Glsl.identifier(name);
        if (sealed) {
            throw new IllegalStateException("parameter '" + name + "' must be added while its feature attaches");
        }
        if (size + length > CAPACITY) {
            throw new IllegalArgumentException(
                    "parameter '" + name + "' would take the block past " + CAPACITY + " bytes");
        }
        if (!names.add(identifier)) {
            throw new IllegalArgumentException("parameter '" + name + "' is already declared");
        }
        members.append("    ").append(type).append(' ').append(identifier).append(";\n");
        size += length;
        return new Member(size - length);
    }

    /** Ends the adding of parameters, and returns the block's declaration. */
    public Glsl seal() {
        sealed = true;
        bytes.limit(size);
        return new Glsl(
                "vestige/frame.glsl",
                "#ifndef VESTIGE_FRAME\n#define VESTIGE_FRAME\n"
                        + "layout(std140, set = 0, binding = 0) uniform FrameBlock {\n" + members + "};\n#endif\n");
    }

    /** The type of each parameter that a sealed block's declaration has, by its name and in its order. */
    public static Map<String, String> membersOf(Glsl declaration) {
        Map<String, String> types = new LinkedHashMap<>();
        for (String line : declaration.text().split("\n", -1)) {
            if (line.startsWith(" ")) {
                int space = line.lastIndexOf(' ');
                types.put(
                        line.substring(space + 1, line.length() - 1),
                        line.substring(0, space).trim());
            }
        }
        return types;
    }

    /** The values, from position 0 to the limit. */
    public ByteBuffer bytes() {
        return bytes;
    }

    private final class Member implements VectorParameter, MatrixParameter {
        private final int offset;

        Member(int offset) {
            this.offset = offset;
        }

        @Override
        public void set(float x, float y, float z, float w) {
            bytes.putFloat(offset, x)
                    .putFloat(offset + 4, y)
                    .putFloat(offset + 8, z)
                    .putFloat(offset + 12, w);
        }

        @Override
        public void set(Matrix4fc matrix) {
            // JOML's own buffer methods go through sun.misc.Unsafe, which newer JVMs warn about.
            for (int i = 0; i < 16; i++) {
                bytes.putFloat(offset + i * 4, matrix.get(i >> 2, i & 3));
            }
        }
    }
}
