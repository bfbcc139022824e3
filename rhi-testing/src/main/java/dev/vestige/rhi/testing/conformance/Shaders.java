package dev.vestige.rhi.testing.conformance;

import dev.vestige.rhi.pipeline.ShaderSource;

/** The shaders that most cases share. All their stages hand on a flat {@code color} and a {@code uv}. */
final class Shaders {
    static final int QUAD_PUSH_BYTES = 48;

    /** Two counter-clockwise triangles from push constants alone, with {@code uv} from (0, 0) at the top left. */
    static final ShaderSource QUAD = vertex("""
            layout(push_constant) uniform Quad { vec4 leftTopRightBottom; vec4 color; vec4 leftRightDepth; } quad;
            const vec2 CORNERS[6] = vec2[](vec2(0, 0), vec2(0, 1), vec2(1, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1));
            """, """
            uv = CORNERS[gl_VertexIndex];
            color = quad.color;
            gl_Position.xy = mix(quad.leftTopRightBottom.xy, quad.leftTopRightBottom.zw, uv);
            gl_Position.zw = vec2(mix(quad.leftRightDepth.x, quad.leftRightDepth.y, uv.x), 1);
            """);

    /** One triangle over the whole target, with no push constants. */
    static final ShaderSource COVER = vertex("", """
            uv = vec2(gl_VertexIndex & 2, (gl_VertexIndex << 1) & 2);
            gl_Position = vec4(uv.x * 2 - 1, 1 - uv.y * 2, 0, 1);
            """);

    static final ShaderSource FLAT = fragment("", "result = color;");
    static final ShaderSource TEXTURED = fragment(sampler("sampler2D"), "result = texture(image, uv);");
    static final ShaderSource UNIFORM = fragment(block(0, 0, "tint"), "result = tint.value;");

    /** Writes {@code color} to location 0, and with red and green swapped to location 1. */
    static final ShaderSource TWO_OUTPUTS =
            fragment("layout(location = 1) out vec4 second;", "result = color; second = color.grba;");

    static final ShaderSource INTEGER =
            fragmentWithoutOutput("layout(location = 0) out uint result;", "result = uint(color.x);");
    static final ShaderSource DEPTH_ONLY = fragmentWithoutOutput("", "");

    private Shaders() {}

    static String sampler(String type) {
        return "layout(set = 0, binding = 0) uniform " + type + " image;\n";
    }

    /** A uniform block with one {@code vec4 value}. */
    static String block(int set, int binding, String name) {
        return "layout(set = " + set + ", binding = " + binding + ") uniform Block_" + name + " { vec4 value; } " + name
                + ";\n";
    }

    static ShaderSource vertex(String declarations, String body) {
        return stage(
                "case.vert",
                "layout(location = 0) flat out vec4 color;\nlayout(location = 1) out vec2 uv;\n" + declarations,
                "color = vec4(1); uv = vec2(0);\n" + body);
    }

    /** The body writes {@code result}. */
    static ShaderSource fragment(String declarations, String body) {
        return fragmentWithoutOutput("layout(location = 0) out vec4 result;\n" + declarations, body);
    }

    static ShaderSource fragmentWithoutOutput(String declarations, String body) {
        return stage(
                "case.frag",
                "layout(location = 0) flat in vec4 color;\nlayout(location = 1) in vec2 uv;\n" + declarations,
                body);
    }

    /** Spreads the bits of a {@code vec4} over four RGBA8 pixels, so that floats come back exactly from any device. */
    static ShaderSource probe(String declarations, String expression) {
        return fragment(declarations, "vec4 probed = " + expression + ";\n" + """
                uint bits = floatBitsToUint(probed[int(gl_FragCoord.x) & 3]);
                result = vec4((uvec4(bits) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
                """);
    }

    static ShaderSource stage(String name, String declarations, String body) {
        return ShaderSource.of(name, "#version 450\n" + declarations + "\nvoid main() {\n" + body + "\n}\n");
    }
}
