package dev.vestige.rhi.testing.conformance;

import static dev.vestige.rhi.testing.conformance.Bytes.ints;
import static dev.vestige.rhi.testing.conformance.Vec4.BLUE;
import static dev.vestige.rhi.testing.conformance.Vec4.CLEAR;
import static dev.vestige.rhi.testing.conformance.Vec4.GREEN;
import static dev.vestige.rhi.testing.conformance.Vec4.RED;
import static dev.vestige.rhi.testing.conformance.Vec4.WHITE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.vestige.rhi.device.Readback;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.pipeline.Primitive;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.rhi.pipeline.VertexLayout.Step;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Resource;
import dev.vestige.rhi.resource.Sampler;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.resource.SamplerDescriptor.Wrap;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureRegion;
import java.util.List;

/** Closing resources that commands still use, and making others that may get their names or memory. */
final class LifetimeCases extends Cases {

    LifetimeCases(Rig rig) {
        super(rig);
    }

    @Case
    void drawsWithATextureSamplerAndGroupClosedBeforeTheSubmit() {
        Texture texture = texture("G");
        Sampler sampler = rig.own(device.createSampler(SamplerDescriptor.nearest("sampler")));
        BindGroup group = group(Binding.sampled(texture, sampler));
        Texture target = beginOnTarget(1, 1);
        use(quads(Shaders.TEXTURED).groups(ONE_TEXTURE));
        commands.setBindGroup(0, group);
        fill(WHITE);
        List.of(texture, sampler, group).forEach(Resource::close);
        end();
        texture("R");
        expect(target, "G");
    }

    @Case
    void drawsWithAPipelineAndPassClosedBeforeTheSubmit() {
        Texture target = target(1, 1);
        RenderPass pass = begin(cleared(target));
        try (RenderPipeline pipeline = device.createRenderPipeline(quads().build())) {
            commands.setPipeline(pipeline);
            fill(GREEN);
        }
        end();
        pass.close();
        expect(target, "G");
    }

    @Case
    void copiesFromSourcesClosedBeforeTheSubmit() {
        Buffer buffer = buffer(ints(7));
        Buffer bufferCopy = buffer(ints(0));
        Texture texture = texture("G");
        Texture textureCopy = texture("R");
        commands.copyBuffer(buffer, 0, bufferCopy, 0, 4);
        commands.copyTexture(texture, TextureRegion.of(texture), textureCopy, TextureRegion.of(textureCopy));
        buffer.close();
        texture.close();
        buffer(ints(8));
        expect(read(bufferCopy), ints(7));
        expect(textureCopy, "G");
    }

    @Case
    void readsBackATextureClosedBeforeTheAwait() {
        Texture texture = texture("G");
        Readback readback = rig.own(commands.readTexture(texture, TextureRegion.of(texture)));
        texture.close();
        texture("R");
        assertEquals("G", Sketch.of(readback.await(), 1));
    }

    @Case
    void dropsAReadbackThatWasNeverAwaited() {
        commands.readBuffer(buffer(ints(1)), 0, 4).close();
        expect(read(buffer(ints(2))), ints(2));
    }

    @Case
    void drawsGreenAfterARedTextureWasClosed() {
        Sampler sampler = rig.own(device.createSampler(SamplerDescriptor.nearest("sampler")));
        for (String color : List.of("R", "G", "B")) {
            try (Texture texture = texture(color)) {
                expect(show(Binding.sampled(texture, sampler), 1, 1), color);
            }
            device.waitIdle();
        }
    }

    @Case
    void drawsFromANewUniformBufferAfterOneWasClosed() {
        for (Vec4 color : List.of(RED, GREEN, BLUE)) {
            try (Buffer buffer = buffer(color.toFloats(), BufferUsage.UNIFORM)) {
                probe(Shaders.probe(Shaders.block(0, 0, "tint"), "tint.value"), CLEAR, Binding.uniform(buffer))
                        .assertNear(color, 0, "the block");
            }
            device.waitIdle();
        }
    }

    @Case
    void drawsFromNewVertexAndIndexBuffersAfterOthersWereClosed() {
        for (int x = 0; x < 3; x++) {
            try (Buffer vertices = buffer(Bytes.zeros(12).putFloat(4 * x, (x - 1) / 1.5f), BufferUsage.VERTEX);
                    Buffer indices = buffer(ints(x), BufferUsage.INDEX)) {
                Texture target = beginOnTarget(3, 1);
                use(pipeline(
                                Shaders.vertex(
                                        "layout(location = 0) in float x;",
                                        "gl_Position = vec4(x, 0, 0, 1); gl_PointSize = 1.0;"),
                                Shaders.FLAT)
                        .primitive(Primitive.POINTS)
                        .vertexLayouts(VertexLayout.packed(Step.VERTEX, 0, VertexFormat.FLOAT)));
                commands.setVertexBuffer(0, vertices, 0);
                commands.setIndexBuffer(indices, IndexFormat.UINT32, 0);
                commands.drawIndexed(0, 1, 1);
                end();
                expect(target, ".".repeat(x) + "W" + ".".repeat(2 - x));
            }
            device.waitIdle();
        }
    }

    @Case
    void samplesThroughANewSamplerAfterOneWasClosed() {
        Texture texture = texture("RG");
        for (Wrap wrap : List.of(Wrap.REPEAT, Wrap.CLAMP, Wrap.REPEAT)) {
            try (Sampler sampler =
                    device.createSampler(SamplerDescriptor.nearest("sampler").withWrap(wrap))) {
                sample(Binding.sampled(texture, sampler), 1.25, 0.5, 0)
                        .assertNear(wrap == Wrap.REPEAT ? RED : GREEN, 0, wrap);
            }
            device.waitIdle();
        }
    }

    @Case
    void drawsToANewTargetAfterOneWasClosed() {
        for (int width = 1; width <= 3; width++) {
            Texture target = target(width, 1);
            RenderPass pass = begin(cleared(target));
            use(quads());
            fill(GREEN);
            end();
            expect(target, "G".repeat(width));
            pass.close();
            target.close();
            device.waitIdle();
        }
    }

    @Case
    void keepsAPipelineWhoseTwinWasClosed() {
        Texture target = beginOnTarget(1, 1);
        RenderPipelineDescriptor descriptor =
                quads(Shaders.fragment("", "result = color.brga;")).build();
        RenderPipeline closed = rig.own(device.createRenderPipeline(descriptor));
        RenderPipeline twin = rig.own(device.createRenderPipeline(descriptor));
        closed.close();
        end();
        device.waitIdle();
        begin(cleared(target));
        commands.setPipeline(twin);
        fill(RED);
        end();
        expect(target, "G");
    }

    @Case
    void makesAndClosesResourcesInsideAPassWithoutDisturbingIt() {
        Binding green = sampled(texture("G"));
        Texture target = beginOnTarget(2, 1);
        use(Shaders.TEXTURED, green);
        column(0, WHITE, 0);
        Texture other = target();
        device.createRenderPass(RenderPassDescriptor.of("other", cleared(other)))
                .close();
        device.createBuffer(BufferDescriptor.of("other", 16, BufferUsage.INDEX, BufferUsage.UNIFORM))
                .close();
        device.createRenderPipeline(quads(Shaders.UNIFORM).groups(ONE_UNIFORM).build())
                .close();
        other.close();
        column(1, WHITE, 0);
        end();
        expect(target, "GG");
    }

    @Case
    void closingTwiceSparesAResourceMadeInBetween() {
        Texture old = texture("R");
        old.close();
        device.waitIdle();
        Texture fresh = texture("G");
        old.close();
        device.waitIdle();
        expect(fresh, "G");
    }
}
