package dev.vestige.rhi.testing.validation;

import static dev.vestige.rhi.resource.TextureUsage.ATTACHMENT;
import static dev.vestige.rhi.resource.TextureUsage.SAMPLED;

import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.device.Validation;
import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.PassLayout;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.pass.Subpass;
import dev.vestige.rhi.pipeline.ComputePipelineDescriptor;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.BindGroupDescriptor;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Resource;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.rhi.testing.recording.Profiles;
import dev.vestige.rhi.testing.recording.RecordingDevice;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** A recording device, and short words for making things on it. The device is never closed: it holds nothing native. */
final class Bench {
    static final ShaderSource SHADER = ShaderSource.of("never compiled", "");
    static final PassLayout ONE_COLOR = PassLayout.of(Format.RGBA8);
    static final VertexLayout POSITIONS = VertexLayout.packed(VertexLayout.Step.VERTEX, 0, VertexFormat.FLOAT3);

    final RecordingDevice device;
    final Commands commands;

    Bench(Capabilities capabilities, DeviceOptions options) {
        device = RecordingDevice.open(capabilities, options);
        commands = device.commands();
    }

    Bench(Validation level) {
        this(Profiles.EVERYTHING, DeviceOptions.DEFAULT.withValidation(level));
    }

    Buffer buffer(int size, BufferUsage... usages) {
        return device.createBuffer(BufferDescriptor.of("mesh", size, usages));
    }

    static TextureDescriptor image(Format format, TextureUsage... usages) {
        return TextureDescriptor.of("image", format, 4, 4, usages);
    }

    Texture texture(TextureDescriptor descriptor) {
        return device.createTexture(descriptor);
    }

    Texture texture(Format format) {
        return texture(image(format, ATTACHMENT, SAMPLED));
    }

    Texture texture() {
        return texture(Format.RGBA8);
    }

    Texture multisampled() {
        return texture(image(Format.RGBA8, ATTACHMENT).withSamples(4));
    }

    Binding sampled(Texture texture) {
        return Binding.sampled(texture, device.createSampler(SamplerDescriptor.nearest("nearest")));
    }

    BindGroup group(Binding... bindings) {
        return device.createBindGroup(BindGroupDescriptor.of("material", bindings));
    }

    static Attachment cleared(Texture texture) {
        return Attachment.of(texture, Load.CLEAR, Store.KEEP);
    }

    RenderPass pass(Attachment... attachments) {
        return device.createRenderPass(RenderPassDescriptor.of("main", attachments));
    }

    RenderPass pass(List<Attachment> attachments, Subpass... subpasses) {
        return device.createRenderPass(new RenderPassDescriptor("main", attachments, List.of(subpasses)));
    }

    Commands begin(RenderPass pass) {
        commands.beginPass(pass, new ClearValues());
        return commands;
    }

    Commands begin() {
        return begin(pass(cleared(texture())));
    }

    /** Runs a pass that discards the texture. */
    Texture discarded(Texture texture) {
        begin(pass(Attachment.of(texture, Load.CLEAR, Store.DISCARD))).endPass();
        return texture;
    }

    RenderPipeline pipeline(PassLayout pass, UnaryOperator<RenderPipelineDescriptor.Builder> settings) {
        return device.createRenderPipeline(settings.apply(RenderPipelineDescriptor.builder("lit", SHADER, SHADER, pass))
                .build());
    }

    RenderPipeline pipeline(UnaryOperator<RenderPipelineDescriptor.Builder> settings) {
        return pipeline(ONE_COLOR, settings);
    }

    /** Begins a pass and sets a pipeline. */
    Commands drawing(UnaryOperator<RenderPipelineDescriptor.Builder> settings) {
        begin().setPipeline(pipeline(settings));
        return commands;
    }

    /** Sets a group, and a pipeline that uses it, in a pass on one colour. */
    Commands using(Binding... bindings) {
        BindGroup group = group(bindings);
        commands.setPipeline(pipeline(p -> p.groups(group.descriptor().layout())));
        commands.setBindGroup(0, group);
        return commands;
    }

    /** Sets a group, and a compute pipeline that uses it. */
    Commands computing(Binding... bindings) {
        BindGroup group = group(bindings);
        commands.setPipeline(device.createComputePipeline(
                ComputePipelineDescriptor.of("cull", SHADER, group.descriptor().layout())));
        commands.setBindGroup(0, group);
        return commands;
    }

    /** Begins a pass with a pipeline, room for three vertices, and these indices. */
    Commands triangle(int... indices) {
        ByteBuffer bytes = ByteBuffer.allocate(2 * indices.length).order(ByteOrder.nativeOrder());
        Arrays.stream(indices).forEach(index -> bytes.putShort((short) index));
        Buffer indexBuffer = buffer(bytes.capacity(), BufferUsage.INDEX);
        commands.writeBuffer(indexBuffer, 0, bytes.flip());
        return triangle(indexBuffer);
    }

    Commands triangle(Buffer indexBuffer) {
        drawing(p -> p.vertexLayouts(POSITIONS)).setVertexBuffer(0, buffer(36, BufferUsage.VERTEX), 0);
        commands.setIndexBuffer(indexBuffer, IndexFormat.UINT16, 0);
        return commands;
    }

    static <R extends Resource> R closed(R resource) {
        resource.close();
        return resource;
    }
}
