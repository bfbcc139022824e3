package dev.vestige.integration.rhi;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.PassLayout;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.pipeline.Blend;
import dev.vestige.rhi.pipeline.ColorWrite;
import dev.vestige.rhi.pipeline.Cull;
import dev.vestige.rhi.pipeline.DepthState;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.pipeline.Primitive;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.pipeline.StencilState;
import dev.vestige.rhi.pipeline.VertexAttribute;
import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.rhi.pipeline.Winding;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.BindGroupDescriptor;
import dev.vestige.rhi.resource.BindGroupLayout;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.BindingType;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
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
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Valid frames of random commands. Choices are few, so that repeats are common, and every piece of state shows in the pixels.
 * Resources are closed and made anew among the draws, so that drivers reuse their names.
 */
final class RandomStream implements AutoCloseable {
    private static final int SIZE = 32;
    private static final int CHOICES = 2;
    private static final int PIPELINES = 6;
    private static final int BLOCK_STRIDE = Limit.UNIFORM_ALIGNMENT.floor();
    private static final int VERTICES = 8;
    private static final int PUSH_BYTES = 12;
    private static final ShaderSource VERTEX = ShaderSource.of("random.vert", """
            #version 450
            layout(push_constant) uniform Push { vec3 shift; };
            layout(location = 0) in vec2 position;
            layout(location = 0) out vec2 uv;
            void main() {
                uv = position * 3;
                gl_Position = vec4(position * 2 - 1 + shift.xy * 0.3, shift.z, 1);
            }
            """);
    private static final ShaderSource FRAGMENT = ShaderSource.of("random.frag", """
            #version 450
            layout(set = 0, binding = 0) uniform sampler2D image;
            layout(set = 1, binding = 0) uniform Block { vec4 tint; };
            layout(location = 0) in vec2 uv;
            layout(location = 0) out vec4 color;
            void main() { color = (texture(image, uv) + tint) * vec4(0.5, 0.5, 0.5, 0.3); }
            """);

    private final Device device;
    private final Commands commands;
    private final Random random;
    private final Pool<RenderPipeline> pipelines;
    private final Pool<BindGroup> images;
    private final Pool<BindGroup> blocks;
    private final Pool<Buffer> vertices;
    private final Pool<Buffer> indices;
    private final Pool<RenderPass> passes;

    /** A few resources of one kind, each with the parts that it was made from. */
    private final class Pool<R extends Resource> {
        private final Function<List<Resource>, R> maker;
        private final List<R> members = new ArrayList<>();
        private final Map<R, List<Resource>> parts = new HashMap<>();

        Pool(int size, Function<List<Resource>, R> maker) {
            this.maker = maker;
            IntStream.range(0, size).forEach(i -> members.add(make()));
        }

        private R make() {
            List<Resource> made = new ArrayList<>();
            R member = maker.apply(made);
            parts.put(member, made);
            return member;
        }

        R pick() {
            return members.get(random.nextInt(members.size()));
        }

        void renewOne() {
            int place = random.nextInt(members.size());
            release(members.get(place));
            if (random.nextBoolean()) {
                device.waitIdle();
            }
            members.set(place, make());
        }

        private void release(R member) {
            member.close();
            parts.remove(member).forEach(Resource::close);
        }

        void releaseAll() {
            members.forEach(this::release);
        }
    }

    RandomStream(Device device, long seed) {
        this.device = device;
        commands = device.commands();
        random = new Random(seed);
        pipelines = new Pool<>(PIPELINES, parts -> pipeline());
        images = new Pool<>(CHOICES, this::image);
        blocks = new Pool<>(CHOICES, this::block);
        vertices = new Pool<>(CHOICES, parts -> filled(floats(4 * VERTICES + 4), BufferUsage.VERTEX));
        indices = new Pool<>(CHOICES, parts -> filled(indexBytes(), BufferUsage.INDEX));
        passes = new Pool<>(CHOICES, this::pass);
    }

    /** Draws a few passes, and reads back the last one's target. */
    Picture frame() {
        RenderPass pass;
        do {
            for (Pool<?> pool : pools()) {
                if (random.nextInt(pool == pipelines ? 16 : 3) == 0) {
                    pool.renewOne();
                }
            }
            pass = passes.pick();
            commands.beginPass(pass, new ClearValues().color(0, random.nextFloat(), 0, 0, 1));
            for (int draw = 0; draw < 24; draw++) {
                draw(draw == 0);
            }
            commands.endPass();
        } while (random.nextInt(3) == 0);
        return Picture.of(device, pass.descriptor().attachments().get(0).texture());
    }

    private void draw(boolean first) {
        List<Runnable> changes = new ArrayList<>(List.of(
                () -> commands.setPipeline(pipelines.pick()),
                () -> commands.setBindGroup(0, images.pick()),
                () -> commands.setBindGroup(1, blocks.pick(), BLOCK_STRIDE * choice()),
                () -> commands.setVertexBuffer(0, vertices.pick(), 8 * choice()),
                () -> commands.setIndexBuffer(indices.pick(), oneOf(IndexFormat.values()), 4 * choice()),
                () -> commands.setViewport(4 * choice(), 0, SIZE - 4, SIZE - 4 * choice()),
                () -> commands.setScissor(0, 4 * choice(), SIZE - 4 * choice(), SIZE - 4),
                () -> commands.setPushConstants(
                        bytes(PUSH_BYTES).putFloat(0, choice()).putFloat(8, 0.5f * choice()))));
        Collections.shuffle(changes, random);
        changes.subList(0, first ? changes.size() : random.nextInt(changes.size()))
                .forEach(Runnable::run);
        if (random.nextInt(8) == 0) {
            // On GL, making a resource disturbs what is bound.
            device.createTexture(TextureDescriptor.of("bystander", Format.R8, 1, 1, TextureUsage.SAMPLED))
                    .close();
            device.createBuffer(BufferDescriptor.of("bystander", 4, BufferUsage.INDEX))
                    .close();
        }
        if (random.nextBoolean()) {
            commands.draw(random.nextInt(VERTICES - 3), 4, 1);
        } else {
            commands.drawIndexed(choice(), 9, 1);
        }
    }

    private RenderPipeline pipeline() {
        List<VertexAttribute> position = List.of(new VertexAttribute(0, VertexFormat.FLOAT2, 0));
        return device.createRenderPipeline(RenderPipelineDescriptor.builder(
                        "random", VERTEX, FRAGMENT, PassLayout.of(Format.RGBA8, Format.DEPTH24_STENCIL8))
                .vertexLayouts(new VertexLayout(8 + 8 * choice(), VertexLayout.Step.VERTEX, position))
                .groups(
                        BindGroupLayout.of(BindingType.SAMPLED_TEXTURE),
                        BindGroupLayout.of(BindingType.DYNAMIC_UNIFORM_BUFFER))
                .pushConstantBytes(PUSH_BYTES)
                .primitive(oneOf(Primitive.TRIANGLES, Primitive.TRIANGLE_STRIP))
                .cull(oneOf(Cull.values()))
                .front(oneOf(Winding.values()))
                .depth(oneOf(
                        DepthState.OFF, DepthState.writing(Compare.LESS_OR_EQUAL), DepthState.testing(Compare.GREATER)))
                .stencil(oneOf(null, StencilState.writing(1), StencilState.testing(Compare.EQUAL, 0)))
                .blend(oneOf(null, Blend.ALPHA, Blend.ALPHA))
                .colorWrite(oneOf(ColorWrite.ALL, ColorWrite.RGB))
                .build());
    }

    private BindGroup image(List<Resource> parts) {
        Texture texture = device.createTexture(TextureDescriptor.of("image", Format.RGBA8, 2, 2, TextureUsage.SAMPLED));
        byte[] texels = new byte[16];
        random.nextBytes(texels);
        commands.writeTexture(texture, TextureRegion.of(texture), ByteBuffer.wrap(texels));
        Sampler sampler =
                device.createSampler(oneOf(SamplerDescriptor.nearest("nearest"), SamplerDescriptor.linear("linear"))
                        .withWrap(oneOf(SamplerDescriptor.Wrap.values())));
        Collections.addAll(parts, texture, sampler);
        return device.createBindGroup(BindGroupDescriptor.of("image", Binding.sampled(texture, sampler)));
    }

    private BindGroup block(List<Resource> parts) {
        Buffer buffer = filled(floats(CHOICES * BLOCK_STRIDE / Float.BYTES), BufferUsage.UNIFORM);
        parts.add(buffer);
        return device.createBindGroup(BindGroupDescriptor.of("block", Binding.dynamicUniform(buffer, 16)));
    }

    private RenderPass pass(List<Resource> parts) {
        Texture color =
                device.createTexture(TextureDescriptor.of("color", Format.RGBA8, SIZE, SIZE, TextureUsage.ATTACHMENT));
        Texture depth = device.createTexture(
                TextureDescriptor.of("depth", Format.DEPTH24_STENCIL8, SIZE, SIZE, TextureUsage.ATTACHMENT));
        commands.writeTexture(color, TextureRegion.of(color), bytes(4 * SIZE * SIZE));
        Collections.addAll(parts, color, depth);
        return device.createRenderPass(RenderPassDescriptor.of(
                "random",
                Attachment.of(color, oneOf(Load.CLEAR, Load.KEEP), Store.KEEP),
                Attachment.of(depth, Load.CLEAR, Store.DISCARD)));
    }

    /** Small whole numbers, which name vertices in either index format. */
    private ByteBuffer indexBytes() {
        ByteBuffer bytes = bytes(64);
        bytes.asIntBuffer().put(random.ints(16, 0, VERTICES).toArray());
        return bytes;
    }

    private ByteBuffer floats(int count) {
        ByteBuffer bytes = bytes(count * Float.BYTES);
        IntStream.range(0, count).forEach(i -> bytes.putFloat(i * Float.BYTES, random.nextFloat()));
        return bytes;
    }

    private static ByteBuffer bytes(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.nativeOrder());
    }

    private Buffer filled(ByteBuffer contents, BufferUsage usage) {
        Buffer buffer = device.createBuffer(BufferDescriptor.of(usage.name(), contents.capacity(), usage));
        commands.writeBuffer(buffer, 0, contents);
        return buffer;
    }

    private int choice() {
        return random.nextInt(CHOICES);
    }

    @SafeVarargs
    private <T> T oneOf(T... options) {
        return options[random.nextInt(options.length)];
    }

    private List<Pool<?>> pools() {
        return List.of(pipelines, images, blocks, vertices, indices, passes);
    }

    @Override
    public void close() {
        pools().forEach(Pool::releaseAll);
    }
}
