package dev.vestige.rhi.gl.core.internal.driver;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_ALWAYS;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_BYTE;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_CLAMP_TO_EDGE;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DECR;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DST_ALPHA;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DST_COLOR;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_EQUAL;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_FLOAT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_FUNC_ADD;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_FUNC_REVERSE_SUBTRACT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_FUNC_SUBTRACT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_GEQUAL;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_GREATER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_HALF_FLOAT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_INCR;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_INVERT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_KEEP;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_LEQUAL;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_LESS;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_LINEAR;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_LINEAR_MIPMAP_LINEAR;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_LINEAR_MIPMAP_NEAREST;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_LINES;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MIN;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MIRRORED_REPEAT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_NEAREST;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_NEAREST_MIPMAP_LINEAR;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_NEAREST_MIPMAP_NEAREST;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_NEVER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_NOTEQUAL;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_ONE;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_ONE_MINUS_DST_ALPHA;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_ONE_MINUS_DST_COLOR;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_ONE_MINUS_SRC_ALPHA;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_ONE_MINUS_SRC_COLOR;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_POINTS;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_REPEAT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_REPLACE;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_SHORT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_SRC_ALPHA;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_SRC_COLOR;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE_2D;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE_2D_ARRAY;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE_3D;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE_CUBE_MAP;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TRIANGLES;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TRIANGLE_STRIP;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_UNSIGNED_BYTE;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_UNSIGNED_INT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_UNSIGNED_SHORT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_ZERO;

import dev.vestige.rhi.pipeline.Blend;
import dev.vestige.rhi.pipeline.Primitive;
import dev.vestige.rhi.pipeline.StencilState;
import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.resource.Compare;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.resource.TextureShape;

/** GL's constant for each of the RHI's enums. */
public final class GlValues {
    private GlValues() {}

    public static int of(Compare compare) {
        return switch (compare) {
            case NEVER -> GL_NEVER;
            case LESS -> GL_LESS;
            case EQUAL -> GL_EQUAL;
            case LESS_OR_EQUAL -> GL_LEQUAL;
            case GREATER -> GL_GREATER;
            case NOT_EQUAL -> GL_NOTEQUAL;
            case GREATER_OR_EQUAL -> GL_GEQUAL;
            case ALWAYS -> GL_ALWAYS;
        };
    }

    public static int of(StencilState.Action action) {
        return switch (action) {
            case KEEP -> GL_KEEP;
            case ZERO -> GL_ZERO;
            case REPLACE -> GL_REPLACE;
            case INCREMENT -> GL_INCR;
            case DECREMENT -> GL_DECR;
            case INVERT -> GL_INVERT;
        };
    }

    public static int of(Blend.Factor factor) {
        return switch (factor) {
            case ZERO -> GL_ZERO;
            case ONE -> GL_ONE;
            case SOURCE -> GL_SRC_COLOR;
            case ONE_MINUS_SOURCE -> GL_ONE_MINUS_SRC_COLOR;
            case SOURCE_ALPHA -> GL_SRC_ALPHA;
            case ONE_MINUS_SOURCE_ALPHA -> GL_ONE_MINUS_SRC_ALPHA;
            case DESTINATION -> GL_DST_COLOR;
            case ONE_MINUS_DESTINATION -> GL_ONE_MINUS_DST_COLOR;
            case DESTINATION_ALPHA -> GL_DST_ALPHA;
            case ONE_MINUS_DESTINATION_ALPHA -> GL_ONE_MINUS_DST_ALPHA;
        };
    }

    public static int of(Blend.Operation operation) {
        return switch (operation) {
            case ADD -> GL_FUNC_ADD;
            case SUBTRACT -> GL_FUNC_SUBTRACT;
            case REVERSE_SUBTRACT -> GL_FUNC_REVERSE_SUBTRACT;
            case MIN -> GL_MIN;
            case MAX -> GL_MAX;
        };
    }

    public static int of(Primitive primitive) {
        return switch (primitive) {
            case POINTS -> GL_POINTS;
            case LINES -> GL_LINES;
            case TRIANGLES -> GL_TRIANGLES;
            case TRIANGLE_STRIP -> GL_TRIANGLE_STRIP;
        };
    }

    public static int of(TextureShape shape) {
        return switch (shape) {
            case FLAT -> GL_TEXTURE_2D;
            case ARRAY -> GL_TEXTURE_2D_ARRAY;
            case CUBE -> GL_TEXTURE_CUBE_MAP;
            case VOLUME -> GL_TEXTURE_3D;
        };
    }

    public static int of(SamplerDescriptor.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> GL_REPEAT;
            case MIRROR -> GL_MIRRORED_REPEAT;
            case CLAMP -> GL_CLAMP_TO_EDGE;
        };
    }

    public static int of(SamplerDescriptor.Filter filter, SamplerDescriptor.MipFilter mips) {
        boolean linear = filter == SamplerDescriptor.Filter.LINEAR;
        return switch (mips) {
            case NONE -> linear ? GL_LINEAR : GL_NEAREST;
            case NEAREST -> linear ? GL_LINEAR_MIPMAP_NEAREST : GL_NEAREST_MIPMAP_NEAREST;
            case LINEAR -> linear ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_LINEAR;
        };
    }

    /** The type of each component. */
    public static int of(VertexFormat format) {
        return switch (format) {
            case FLOAT, FLOAT2, FLOAT3, FLOAT4 -> GL_FLOAT;
            case HALF2, HALF4 -> GL_HALF_FLOAT;
            case UNORM8X4, UINT8X4 -> GL_UNSIGNED_BYTE;
            case SNORM8X4 -> GL_BYTE;
            case UNORM16X2, UNORM16X4, UINT16X4 -> GL_UNSIGNED_SHORT;
            case SNORM16X4 -> GL_SHORT;
            case UINT, UINT4 -> GL_UNSIGNED_INT;
        };
    }
}
