package dev.vestige.integration.rhi;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.pipeline.DepthState;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.BindGroupDescriptor;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.Compare;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Resource;
import dev.vestige.rhi.resource.Sampler;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.rhi.testing.picture.Picture;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.IntStream;

/** Fills small targets with a texture of one colour, and closes what it made. */
final class Canvas implements AutoCloseable {
    static final int RED = 0xFF0000FF;
    static final int GREEN = 0x00FF00FF;
    static final int SIZE = 2;

    private static final ShaderSource COVER = ShaderSource.of("cover.vert", """
            #version 450
            void main() { gl_Position = vec4((gl_VertexIndex & 1) * 4 - 1, (gl_VertexIndex & 2) * 2 - 1, 0.5, 1); }
            """);
    private static final ShaderSource TEXTURED = ShaderSource.of("textured.frag", """
            #version 450
            layout(set = 0, binding = 0) uniform sampler2D image;
            layout(location = 0) out vec4 color;
            void main() { color = texture(image, vec2(0.5)); }
            """);

    private final Device device;
    private final Deque<Resource> owned = new ArrayDeque<>();

    Canvas(Device device) {
        this.device = device;
    }

    Texture target(Format format) {
        return own(device.createTexture(TextureDescriptor.of("target", format, SIZE, SIZE, TextureUsage.ATTACHMENT)));
    }

    Texture paint(int rgba) {
        Texture texture =
                own(device.createTexture(TextureDescriptor.of("paint", Format.RGBA8, 1, 1, TextureUsage.SAMPLED)));
        device.commands()
                .writeTexture(
                        texture,
                        TextureRegion.of(texture),
                        ByteBuffer.allocate(4).putInt(0, rgba));
        return texture;
    }

    /** Runs a pass that fills the left {@code columns} at depth 0.5, where that is less than the stored depth. */
    void fill(Texture paint, int columns, Attachment... attachments) {
        RenderPass pass = own(device.createRenderPass(RenderPassDescriptor.of("fill", attachments)));
        Sampler sampler = own(device.createSampler(SamplerDescriptor.nearest("nearest")));
        BindGroup group = own(device.createBindGroup(BindGroupDescriptor.of("paint", Binding.sampled(paint, sampler))));
        Commands commands = device.commands();
        commands.beginPass(pass, new ClearValues());
        commands.setPipeline(own(device.createRenderPipeline(RenderPipelineDescriptor.builder(
                        "fill", COVER, TEXTURED, pass.descriptor().layout())
                .groups(group.descriptor().layout())
                .depth(DepthState.testing(Compare.LESS))
                .build())));
        commands.setBindGroup(0, group);
        commands.setScissor(0, 0, columns, SIZE);
        commands.draw(0, 3, 1);
        commands.endPass();
    }

    /** The colour that a new target gets from a texture. */
    int show(Texture paint) {
        Texture target = target(Format.RGBA8);
        fill(paint, SIZE, Attachment.of(target, Load.DISCARD, Store.KEEP));
        return topRow(target)[0];
    }

    int[] topRow(Texture target) {
        Picture picture = Picture.of(device, target);
        return IntStream.range(0, SIZE).map(x -> picture.rgba(x, 0)).toArray();
    }

    private <R extends Resource> R own(R resource) {
        owned.push(resource);
        return resource;
    }

    @Override
    public void close() {
        owned.forEach(Resource::close);
    }
}
