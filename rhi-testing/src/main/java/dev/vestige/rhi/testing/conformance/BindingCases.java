package dev.vestige.rhi.testing.conformance;

import static dev.vestige.rhi.testing.conformance.Bytes.counting;
import static dev.vestige.rhi.testing.conformance.Bytes.floats;
import static dev.vestige.rhi.testing.conformance.Bytes.ints;
import static dev.vestige.rhi.testing.conformance.Bytes.join;
import static dev.vestige.rhi.testing.conformance.Vec4.BLUE;
import static dev.vestige.rhi.testing.conformance.Vec4.CLEAR;
import static dev.vestige.rhi.testing.conformance.Vec4.GREEN;
import static dev.vestige.rhi.testing.conformance.Vec4.RED;
import static dev.vestige.rhi.testing.conformance.Vec4.WHITE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.BindGroupLayout;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.BindingType;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Uniform blocks, bind groups and push constants. */
final class BindingCases extends Cases {
    private static final BindGroupLayout DYNAMIC = BindGroupLayout.of(BindingType.DYNAMIC_UNIFORM_BUFFER);
    private static final ShaderSource PUSHED =
            Shaders.fragment("layout(push_constant) uniform Push { vec4 tint; } push;", "result = push.tint;");

    BindingCases(Rig rig) {
        super(rig);
    }

    @Case
    void laysOutUniformBlocksAsStd140() {
        ShaderSource probe = Shaders.probe(
                "layout(set = 0, binding = 0) uniform Mixed { float first; vec3 vector; int whole; float list[2]; mat2 matrix; } mixed;",
                "vec4(mixed.first + mixed.vector.z, mixed.whole, mixed.list[1], mixed.matrix[1][0])");
        ByteBuffer block = Bytes.zeros(96)
                .putFloat(0, 1)
                .putFloat(24, 20)
                .putInt(28, -3)
                .putFloat(48, 4)
                .putFloat(80, 5);
        probe(probe, CLEAR, Binding.uniform(buffer(block, BufferUsage.UNIFORM)))
                .assertNear(new Vec4(21, -3, 4, 5), 0, "the members");
    }

    @Case
    void bindsARangeOfAUniformBuffer() {
        Buffer buffer = spaced(RED, GREEN, BLUE);
        Texture target = beginOnTarget(2, 1);
        use(Shaders.UNIFORM, Binding.uniform(buffer, 2 * alignment(), 16));
        column(0, WHITE, 0);
        use(Shaders.UNIFORM, Binding.uniform(buffer, alignment(), 16));
        column(1, WHITE, 0);
        end();
        expect(target, "BG");
    }

    @Case
    void readsTheEndOfTheLargestPortableBlock() {
        ByteBuffer block = join(Bytes.zeros(Limit.UNIFORM_BLOCK_BYTES.floor() - 16), floats(1, 2, 3, 4));
        ShaderSource probe = Shaders.probe(
                "layout(set = 0, binding = 0) uniform Large { vec4 values[1024]; } large;",
                "large.values[int(color.x)]");
        probe(probe, new Vec4(1023, 0, 0, 0), Binding.uniform(buffer(block, BufferUsage.UNIFORM)))
                .assertNear(new Vec4(1, 2, 3, 4), 0, "the last value");
    }

    @Case
    void movesADynamicBlockBetweenDraws() {
        BindGroup group = group(Binding.dynamicUniform(spaced(RED, GREEN, BLUE), 16));
        Texture target = beginOnTarget(3, 1);
        use(quads(Shaders.UNIFORM).groups(DYNAMIC));
        commands.setBindGroup(0, group, 2 * alignment());
        column(0, WHITE, 0);
        commands.setBindGroup(0, group, alignment());
        column(1, WHITE, 0);
        commands.setBindGroup(0, group);
        column(2, WHITE, 0);
        end();
        expect(target, "BGR");
    }

    @Case
    void movesOnlyTheDynamicBlockOfEachGroup() {
        Buffer buffer = spaced(new Vec4(1, 0, 0, 0), new Vec4(2, 0, 0, 0), new Vec4(3, 0, 0, 0));
        BindGroup first = group(Binding.uniform(buffer, 0, 16), Binding.dynamicUniform(buffer, 16));
        BindGroup second = group(Binding.dynamicUniform(buffer, 16));
        Texture target = beginOnTarget(4, 1);
        use(quads(Shaders.probe(
                        Shaders.block(0, 0, "a") + Shaders.block(0, 1, "b") + Shaders.block(1, 0, "c"),
                        "vec4(a.value.x, b.value.x, c.value.x, 0)"))
                .groups(first.descriptor().layout(), DYNAMIC));
        commands.setBindGroup(0, first, 2 * alignment());
        commands.setBindGroup(1, second, alignment());
        fill(WHITE);
        end();
        probed(target).assertNear(new Vec4(1, 3, 2, 0), 0, "the three blocks");
    }

    @Case
    void bindsFourSetsInAnyOrder() {
        List<BindGroup> groups = IntStream.range(0, 4)
                .mapToObj(set -> group(uniform(new Vec4(set + 1, 0, 0, 0))))
                .toList();
        Texture target = beginOnTarget(4, 1);
        for (int set : new int[] {3, 0, 2, 1}) {
            commands.setBindGroup(set, groups.get(set));
        }
        String blocks = Shaders.block(0, 0, "a")
                + Shaders.block(1, 0, "b")
                + Shaders.block(2, 0, "c")
                + Shaders.block(3, 0, "d");
        use(quads(Shaders.probe(blocks, "vec4(a.value.x, b.value.x, c.value.x, d.value.x)"))
                .groups(ONE_UNIFORM, ONE_UNIFORM, ONE_UNIFORM, ONE_UNIFORM));
        fill(WHITE);
        end();
        probed(target).assertNear(new Vec4(1, 2, 3, 4), 0, "the four sets");
    }

    @Case
    void needsNoGroupForAnEmptyLayout() {
        BindGroup group = group(uniform(GREEN));
        Texture target = beginOnTarget(1, 1);
        use(quads(Shaders.fragment(Shaders.block(1, 0, "tint"), "result = tint.value;"))
                .groups(BindGroupLayout.of(), ONE_UNIFORM));
        commands.setBindGroup(1, group);
        fill(WHITE);
        end();
        expect(target, "G");
    }

    @Case
    void skipsBindingsThatTheShaderDoesNotDeclare() {
        ShaderSource probe = Shaders.probe(
                Shaders.block(0, 2, "tint") + "layout(set = 0, binding = 3) uniform sampler2D image;",
                "tint.value + texture(image, uv)");
        probe(probe, CLEAR, uniform(WHITE), sampled(texture("W")), uniform(RED), sampled(texture("B")))
                .assertNear(new Vec4(1, 0, 1, 2), 0, "the sum");
    }

    @Case
    void samplesSixteenTexturesAtOnce() {
        Binding[] textures = new Binding[Limit.SAMPLERS.floor()];
        StringBuilder declarations = new StringBuilder();
        StringBuilder sum = new StringBuilder("vec4(0)");
        for (int i = 0; i < textures.length; i++) {
            textures[i] = sampled(texture(flat(Format.R32F, 1, 1), floats(i + 1)));
            declarations.append("layout(set = 0, binding = " + i + ") uniform sampler2D image" + i + ";\n");
            sum.append(" + " + (i + 1) + ".0 * texelFetch(image" + i + ", ivec2(0), 0)");
        }
        // The sum of the squares up to 16, which any other pairing falls short of.
        assertEquals(
                1496,
                probe(Shaders.probe(declarations.toString(), sum.toString()), CLEAR, textures)
                        .x());
    }

    @Case
    void reachesTheVertexShader() {
        BindGroup group = group(sampled(texture("G")), uniform(RED));
        Texture target = beginOnTarget(1, 1);
        use(pipeline(Shaders.vertex(Shaders.sampler("sampler2D") + Shaders.block(0, 1, "tint"), """
      color = texelFetch(image, ivec2(0), 0) + tint.value;
      gl_Position = vec4((gl_VertexIndex & 2) * 2 - 1, (gl_VertexIndex & 1) * 4 - 1, 0, 1);
      """), Shaders.FLAT)
                .groups(group.descriptor().layout()));
        commands.setBindGroup(0, group);
        commands.draw(0, 3, 1);
        end();
        expect(target, "Y");
    }

    @Case
    void keepsALaterSetWhenAnEarlierSetsLayoutChanges() {
        BindGroup tint = group(uniform(GREEN));
        BindGroup small = group(sampled(texture("R")));
        BindGroup large = group(uniform(RED), uniform(BLUE));
        ShaderSource second = Shaders.fragment(Shaders.block(1, 0, "tint"), "result = tint.value;");
        Texture target = beginOnTarget(2, 1);
        use(quads(second).groups(ONE_TEXTURE, ONE_UNIFORM));
        commands.setBindGroup(0, small);
        commands.setBindGroup(1, tint);
        column(0, WHITE, 0);
        use(quads(second).groups(large.descriptor().layout(), ONE_UNIFORM));
        commands.setBindGroup(0, large);
        column(1, WHITE, 0);
        end();
        expect(target, "GG");
    }

    @Case
    void keepsAGroupThroughAPipelineThatDoesNotUseIt() {
        BindGroup tint = group(uniform(GREEN));
        Texture target = beginOnTarget(3, 1);
        commands.setBindGroup(0, tint);
        use(quads(Shaders.UNIFORM).groups(ONE_UNIFORM));
        column(0, WHITE, 0);
        use(pipeline(Shaders.COVER, Shaders.FLAT));
        commands.setScissor(1, 0, 1, 1);
        commands.draw(0, 3, 1);
        commands.setScissor(0, 0, 3, 1);
        use(quads(Shaders.UNIFORM).groups(ONE_UNIFORM));
        column(2, WHITE, 0);
        end();
        expect(target, "GWG");
    }

    @Case
    void pushesFloatsAndIntegersTogether() {
        pushed(
                        "float real; int signed; uint bits; int tiny;",
                        "vec4(push.real, push.signed, push.bits >> 16, push.tiny)",
                        join(floats(1.5), ints(-7, 0xFFC10000, 1)))
                .assertNear(new Vec4(1.5, -7, 0xFFC1, 1), 0, "the members");
    }

    @Case
    void laysOutPushConstantsAsStd430() {
        pushed(
                        "float list[3]; vec2 pairs[2]; mat2 matrix; vec3 vector; float last;",
                        "vec4(push.list[2], push.pairs[1].x, push.matrix[1][0], push.vector.y + push.last)",
                        floats(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15))
                .assertNear(new Vec4(2, 6, 10, 28), 0, "the members");
    }

    @Case
    void pushesStructsAndRowMajorMatrices() {
        ShaderSource probe =
                Shaders.probe("""
                struct Pair { float first; vec2 second; };
                layout(push_constant) uniform Push { Pair pairs[2]; float list[6]; layout(row_major) mat3x2 matrix; } push;
                """, "vec4(push.pairs[1].second.y, push.list[3], push.matrix[2][0], push.matrix[0][1])");
        Texture target = beginOnTarget(4, 1);
        use(pipeline(Shaders.COVER, probe).pushConstantBytes(96));
        commands.setPushConstants(floats(IntStream.range(0, 24).asDoubleStream().toArray()));
        commands.draw(0, 3, 1);
        end();
        probed(target).assertNear(new Vec4(7, 11, 18, 20), 0, "the members");
    }

    @Case
    void pushesAll128Bytes() {
        pushed(
                        "mat4 matrix; vec4 rest[4];",
                        "push.matrix[1] + push.rest[3]",
                        floats(IntStream.range(0, 32).asDoubleStream().toArray()))
                .assertNear(new Vec4(32, 34, 36, 38), 0, "the sum");
    }

    @Case
    void pushesASingleWord() {
        pushed("uint word;", "vec4(push.word)", ints(9)).assertNear(new Vec4(9, 9, 9, 9), 0, "the word");
    }

    @Case
    void sharesPushConstantsBetweenStagesThatDeclareDifferentParts() {
        Texture target = beginOnTarget(2, 1);
        use(quads(Shaders.fragment(
                        "layout(push_constant) uniform Tail { layout(offset = 48) vec4 tint; } tail;",
                        "result = color + tail.tint;"))
                .pushConstantBytes(64));
        commands.setPushConstants(join(floats(0, 1, 1, -1), RED.toFloats(), floats(0, 0, 0, 0), GREEN.toFloats()));
        commands.draw(0, 6, 1);
        end();
        expect(target, ".Y");
    }

    @Case
    void keepsPushConstantsAcrossPipelines() {
        Texture target = beginOnTarget(2, 1);
        commands.setPushConstants(join(BLUE.toFloats(), GREEN.toFloats()));
        use(pipeline(Shaders.COVER, PUSHED).pushConstantBytes(16));
        commands.draw(0, 3, 1);
        use(pipeline(
                        Shaders.COVER,
                        Shaders.fragment(
                                "layout(push_constant) uniform Push { vec4 tints[2]; } push;",
                                "result = push.tints[1];"))
                .pushConstantBytes(32));
        commands.setScissor(1, 0, 1, 1);
        commands.draw(0, 3, 1);
        end();
        expect(target, "BG");
    }

    @Case
    void copiesPushConstantsFromPositionToLimitAtTheCall() {
        Texture target = beginOnTarget(2, 1);
        use(pipeline(Shaders.COVER, PUSHED).pushConstantBytes(16));
        ByteBuffer data = join(BLUE.toFloats(), RED.toFloats(), BLUE.toFloats())
                .position(16)
                .limit(32);
        commands.setPushConstants(data);
        data.putFloat(20, 1);
        commands.draw(0, 3, 1);
        commands.setPushConstants(data);
        commands.setScissor(1, 0, 1, 1);
        commands.draw(0, 3, 1);
        end();
        assertEquals(List.of(16, 32), List.of(data.position(), data.limit()));
        expect(target, "RY");
    }

    @Case
    void givesEachOfThousandsOfDrawsItsOwnPushConstants() {
        ByteBuffer expected = counting(64 * 64 * 4);
        Texture target = beginOnTarget(64, 64);
        use(quads());
        for (int i = 0; i < 64 * 64; i++) {
            int row = i / 64;
            rectangle(
                    i % 64,
                    row,
                    1,
                    1,
                    new Vec4(
                            4 * i % 251 / 255.0,
                            (4 * i + 1) % 251 / 255.0,
                            (4 * i + 2) % 251 / 255.0,
                            (4 * i + 3) % 251 / 255.0));
        }
        end();
        expect(read(target), expected);
    }

    private int alignment() {
        return Math.max(16, limit(Limit.UNIFORM_ALIGNMENT));
    }

    /** A uniform buffer with each value at the next aligned offset. */
    private Buffer spaced(Vec4... values) {
        return buffer(
                join(Arrays.stream(values)
                        .map(value -> join(value.toFloats(), Bytes.zeros(alignment() - 16)))
                        .toArray(ByteBuffer[]::new)),
                BufferUsage.UNIFORM);
    }

    private Vec4 pushed(String members, String expression, ByteBuffer data) {
        Texture target = beginOnTarget(4, 1);
        use(pipeline(
                        Shaders.COVER,
                        Shaders.probe("layout(push_constant) uniform Push { " + members + " } push;", expression))
                .pushConstantBytes(data.remaining()));
        commands.setPushConstants(data);
        commands.draw(0, 3, 1);
        end();
        return probed(target);
    }
}
