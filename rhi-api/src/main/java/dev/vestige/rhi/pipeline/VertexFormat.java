package dev.vestige.rhi.pipeline;

/** How a vertex buffer stores one attribute. {@code UNORM} reads as 0 to 1, {@code SNORM} as -1 to 1, {@code UINT} as integers. */
public enum VertexFormat {
    /** A {@code float}. */
    FLOAT(1, 4),
    /** A {@code vec2}. */
    FLOAT2(2, 8),
    /** A {@code vec3}. */
    FLOAT3(3, 12),
    /** A {@code vec4}. */
    FLOAT4(4, 16),
    /** A {@code vec2} from half floats. */
    HALF2(2, 4),
    /** A {@code vec4} from half floats. */
    HALF4(4, 8),
    /** A {@code vec4} from unsigned bytes. */
    UNORM8X4(4, 4),
    /** A {@code vec4} from signed bytes. */
    SNORM8X4(4, 4),
    /** A {@code vec2} from unsigned shorts. */
    UNORM16X2(2, 4),
    /** A {@code vec4} from unsigned shorts. */
    UNORM16X4(4, 8),
    /** A {@code vec4} from signed shorts. */
    SNORM16X4(4, 8),
    /** A {@code uvec4} from bytes. */
    UINT8X4(4, 4),
    /** A {@code uvec4} from shorts. */
    UINT16X4(4, 8),
    /** A {@code uint}. */
    UINT(1, 4),
    /** A {@code uvec4}. */
    UINT4(4, 16);

    private final int components;
    private final int bytes;

    VertexFormat(int components, int bytes) {
        this.components = components;
        this.bytes = bytes;
    }

    /** How many numbers it holds. */
    public int components() {
        return components;
    }

    /** Its size in the buffer. */
    public int bytes() {
        return bytes;
    }
}
