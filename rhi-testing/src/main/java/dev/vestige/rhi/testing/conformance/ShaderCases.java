package dev.vestige.rhi.testing.conformance;

import static dev.vestige.rhi.testing.conformance.Vec4.CLEAR;
import static dev.vestige.rhi.testing.conformance.Vec4.GREEN;
import static dev.vestige.rhi.testing.conformance.Vec4.RED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.vestige.rhi.pipeline.ShaderException;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.Texture;

/** Includes, macros, and what a faulty shader is told. */
final class ShaderCases extends Cases {

    ShaderCases(Rig rig) {
        super(rig);
    }

    @Case
    void expandsNestedIncludes() {
        ShaderSource probe = Shaders.probe("#include \"outer.glsl\"", "outer()")
                .withInclude("outer.glsl", "#include \"inner.glsl\"\nvec4 outer() { return 2.0 * INNER; }\n")
                .withInclude("inner.glsl", "const vec4 INNER = vec4(1, 2, 3, 4);\n");
        probe(probe, CLEAR).assertNear(new Vec4(2, 4, 6, 8), 0, "the included function");
    }

    @Case
    void tellsApartShadersThatDifferOnlyInAMacro() {
        ShaderSource probe = Shaders.probe("", "vec4(VALUE)");
        assertEquals(3, probe(probe.withDefine("VALUE", "3"), CLEAR).x());
        assertEquals(4, probe(probe.withDefine("VALUE", "4"), CLEAR).x());
    }

    @Case
    void tellsApartShadersThatDifferOnlyInAnInclude() {
        ShaderSource probe = Shaders.probe("#include \"value.glsl\"", "vec4(VALUE)");
        assertEquals(
                3,
                probe(probe.withInclude("value.glsl", "const int VALUE = 3;\n"), CLEAR)
                        .x());
        assertEquals(
                4,
                probe(probe.withInclude("value.glsl", "const int VALUE = 4;\n"), CLEAR)
                        .x());
    }

    @Case
    void linksStagesByLocationRatherThanName() {
        Texture target = beginOnTarget(1, 1);
        use(quads(Shaders.stage(
                "renamed.frag",
                "layout(location = 0) flat in vec4 uv; layout(location = 0) out vec4 color;",
                "color = uv;")));
        fill(GREEN);
        end();
        expect(target, "G");
    }

    @Case
    void linksBlocksAndArraysByLocation() {
        Texture target = beginOnTarget(4, 1);
        ShaderSource vertex = Shaders.vertex("""
                layout(location = 2) out Sent { float first; vec2 second; } sent;
                layout(location = 4) out float list[2];
                layout(location = 6) out int unread;
                """, """
                sent.first = 1; sent.second = vec2(2, 3); list[0] = 4; list[1] = 5; unread = 6;
                gl_Position = vec4((gl_VertexIndex & 2) * 2 - 1, (gl_VertexIndex & 1) * 4 - 1, 0, 1);
                """);
        use(pipeline(vertex, Shaders.probe("""
                layout(location = 2) in Received { float a; vec2 b; } received;
                layout(location = 4) flat in float values[2];
                """, "vec4(received.a, received.b, values[1])")));
        commands.draw(0, 3, 1);
        end();
        probed(target).assertNear(new Vec4(1, 2, 3, 5), 1e-5, "the varyings");
    }

    @Case
    void letsStagesDeclareOneBlockDifferently() {
        Binding block = uniform(new Vec4(1, 2, 3, 4));
        Texture target = beginOnTarget(4, 1);
        ShaderSource vertex = Shaders.vertex("layout(set = 0, binding = 0) uniform Shared { float first; };", """
                color = vec4(first);
                gl_Position = vec4((gl_VertexIndex & 2) * 2 - 1, (gl_VertexIndex & 1) * 4 - 1, 0, 1);
                """);
        ShaderSource fragment =
                Shaders.probe("layout(set = 0, binding = 0) uniform Shared { vec4 first; };", "color + first");
        use(pipeline(vertex, fragment).groups(ONE_UNIFORM));
        commands.setBindGroup(0, group(block));
        commands.draw(0, 3, 1);
        end();
        probed(target).assertNear(new Vec4(2, 3, 4, 5), 0, "the sum");
    }

    @Case
    void writesAnArrayOfOutputs() {
        Texture first = target(1, 1);
        Texture second = target(1, 1);
        begin(cleared(first), cleared(second));
        use(quads(Shaders.fragmentWithoutOutput(
                "layout(location = 0) out vec4 results[2];", "results[0] = color; results[1] = color.grba;")));
        fill(RED);
        end();
        expect(first, "R");
        expect(second, "G");
    }

    @Case
    void computesWithFullPrecision() {
        probe(
                        Shaders.probe("", "vec4(color.x + color.y, int(color.z) + 1, 0, 0)"),
                        new Vec4(4096, 1 / 1024.0, 1_000_000, 0))
                .assertNear(new Vec4(4096 + 1 / 1024.0, 1_000_001, 0, 0), 0, "the sums");
    }

    @Case
    void namesTheFileAndLineOfAFragmentError() {
        ShaderSource broken = ShaderSource.of("broken.frag", "#version 450\n\nvoid main() {\n    missing = 1;\n}\n")
                .withDefine("UNUSED", "1");
        expectRefused("broken.frag:4", Shaders.COVER, broken);
    }

    @Case
    void namesTheFileAndLineOfAVertexError() {
        expectRefused(
                "broken.vert:2",
                ShaderSource.of("broken.vert", "#version 450\nvoid main() { gl_Position = 1; }\n"),
                Shaders.FLAT);
    }

    @Case
    void namesTheIncludeAndLineOfAnError() {
        expectRefused(
                "part.glsl:2",
                Shaders.COVER,
                Shaders.fragment("#include \"part.glsl\"", "result = color;")
                        .withInclude("part.glsl", "\nfloat f = missing;\n"));
    }

    @Case
    void namesAnIncludeThatWasNotGiven() {
        expectRefused("absent.glsl", Shaders.COVER, Shaders.fragment("#include \"absent.glsl\"", "result = color;"));
    }

    @Case
    void refusesABindingThatTheDescriptorLacks() {
        expectRefused("case.frag", Shaders.COVER, Shaders.TEXTURED);
    }

    @Case
    void refusesPushConstantsThatTheDescriptorLacks() {
        expectRefused("case.vert", Shaders.QUAD, Shaders.FLAT);
    }

    @Case
    void refusesAnAttributeThatTheDescriptorLacks() {
        expectRefused(
                "case.vert",
                Shaders.vertex("layout(location = 3) in vec4 place;", "gl_Position = place;"),
                Shaders.FLAT);
    }

    @Case
    void refusesAVaryingThatNoStageWrites() {
        expectRefused(
                "case.frag",
                Shaders.COVER,
                Shaders.fragment("layout(location = 5) in vec4 unwritten;", "result = unwritten;"));
    }

    static void expectError(String place, Runnable creation) {
        String message = String.valueOf(
                assertThrows(ShaderException.class, creation::run).getMessage());
        assertTrue(message.contains(place), () -> "the message should name " + place + ": " + message);
    }

    /** The pipeline is refused inside a pass, which then goes on. */
    private void expectRefused(String place, ShaderSource vertex, ShaderSource fragment) {
        Texture target = beginOnTarget(1, 1);
        use(quads());
        expectError(
                place,
                () -> device.createRenderPipeline(pipeline(vertex, fragment).build()));
        fill(GREEN);
        end();
        expect(target, "G");
    }
}
