package dev.vestige.integration.rhi;

import dev.vestige.rhi.device.Capability;
import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.Timestamp;
import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.PassLayout;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.BindGroupDescriptor;
import dev.vestige.rhi.resource.BindGroupLayout;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.BindingType;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Resource;
import dev.vestige.rhi.resource.Sampler;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureUsage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Deque;

/** A tiny frame that uses every kind of command that may come in a steady frame, and the resources for it. */
public final class Workload implements AutoCloseable {
    private static final int SIDE = 16;
    private static final int DRAWS = 20;
    private static final ShaderSource VERTEX = ShaderSource.of("workload.vert", """
            #version 450
            layout(location = 0) in vec2 corner;
            layout(push_constant) uniform Place { vec4 offset; } place;
            void main() { gl_Position = vec4(corner, 0, 1) + place.offset; }
            """);
    private static final ShaderSource FRAGMENT = ShaderSource.of("workload.frag", """
            #version 450
            layout(set = 0, binding = 0) uniform Tint { vec4 color; } tint;
            layout(set = 0, binding = 1) uniform sampler2D image;
            layout(location = 0) out vec4 result;
            void main() { result = tint.color + texture(image, vec2(0.5)); }
            """);

    private final Commands commands;
    private final Deque<Resource> resources = new ArrayDeque<>();
    private final ByteBuffer bytes = ByteBuffer.allocateDirect(SIDE * SIDE * 4).order(ByteOrder.nativeOrder());
    private final ByteBuffer constants = ByteBuffer.allocateDirect(16).order(ByteOrder.nativeOrder());
    private final TextureRegion whole = new TextureRegion(0, 0, SIDE, SIDE);
    private final ClearValues clear = new ClearValues();
    private final Buffer geometry;
    private final Buffer uniforms;
    private final Texture image;
    private final Texture target;
    private final BindGroup group;
    private final RenderPass pass;
    private final RenderPipeline pipeline;
    private final Timestamp clock;

    /** Makes all but the pipeline, which comes from {@link #pipeline(Device)}. */
    public Workload(Device device, RenderPipeline pipeline) {
        this.pipeline = pipeline;
        commands = device.commands();
        geometry = own(device.createBuffer(BufferDescriptor.of("geometry", 32, BufferUsage.VERTEX, BufferUsage.INDEX)));
        uniforms = own(device.createBuffer(BufferDescriptor.of("uniforms", bytes.capacity(), BufferUsage.UNIFORM)));
        image = own(device.createTexture(TextureDescriptor.of("image", Format.RGBA8, SIDE, SIDE, TextureUsage.SAMPLED)
                .withMipLevels(2)));
        target = own(device.createTexture(
                TextureDescriptor.of("target", Format.RGBA8, SIDE, SIDE, TextureUsage.ATTACHMENT)));
        Sampler sampler = own(device.createSampler(SamplerDescriptor.linear("sampler")));
        group = own(device.createBindGroup(BindGroupDescriptor.of(
                "group", Binding.dynamicUniform(uniforms, 16), Binding.sampled(image, sampler))));
        pass = own(device.createRenderPass(
                RenderPassDescriptor.of("pass", Attachment.of(target, Load.CLEAR, Store.KEEP))));
        clock = device.capabilities().has(Capability.TIMESTAMPS) ? own(device.createTimestamp("clock")) : null;
        // Three corners, then their indices.
        bytes.putFloat(8, 0.5f).putFloat(20, 0.5f).putShort(26, (short) 1).putShort(28, (short) 2);
    }

    public static RenderPipeline pipeline(Device device) {
        return device.createRenderPipeline(
                RenderPipelineDescriptor.builder("workload", VERTEX, FRAGMENT, PassLayout.of(Format.RGBA8))
                        .vertexLayouts(VertexLayout.packed(VertexLayout.Step.VERTEX, 0, VertexFormat.FLOAT2))
                        .groups(BindGroupLayout.of(BindingType.DYNAMIC_UNIFORM_BUFFER, BindingType.SAMPLED_TEXTURE))
                        .pushConstantBytes(16)
                        .build());
    }

    public Texture target() {
        return target;
    }

    public void record() {
        commands.pushLabel("workload");
        commands.writeBuffer(uniforms, 0, bytes);
        commands.copyBuffer(uniforms, 0, geometry, 0, 32);
        commands.writeTexture(image, whole, bytes);
        commands.generateMipmaps(image);
        commands.beginPass(pass, clear);
        commands.setPipeline(pipeline);
        commands.setVertexBuffer(0, geometry, 0);
        commands.setIndexBuffer(geometry, IndexFormat.UINT16, 24);
        for (int i = 0; i < DRAWS; i++) {
            commands.setViewport(0, 0, SIDE - i % 2, SIDE);
            commands.setScissor(0, 0, SIDE, SIDE - i % 2);
            commands.setBindGroup(0, group, i % 2 * 256);
            commands.setPushConstants(constants.putFloat(0, -0.05f * i));
            commands.drawIndexed(0, 3, 1);
        }
        commands.draw(0, 3, 1);
        commands.endPass();
        commands.copyTexture(target, whole, image, whole);
        if (clock != null) {
            commands.writeTimestamp(clock);
        }
        commands.popLabel();
    }

    private <R extends Resource> R own(R resource) {
        resources.push(resource);
        return resource;
    }

    @Override
    public void close() {
        resources.forEach(Resource::close);
    }
}
