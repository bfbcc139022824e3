package dev.vestige.rhi.testing.conformance;

import static dev.vestige.rhi.testing.conformance.Bytes.bytes;
import static dev.vestige.rhi.testing.conformance.Bytes.floats;
import static dev.vestige.rhi.testing.conformance.Bytes.join;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.pass.Subpass;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.BindGroupDescriptor;
import dev.vestige.rhi.resource.BindGroupLayout;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.BindingType;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureUsage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The words that cases are written in. An instance serves one case, and what it makes is closed after it. */
abstract class Cases {
    /** The side of the usual target. */
    static final int SIZE = 4;

    /** A little over one step of an 8-bit channel. */
    static final double STEP = 1.01 / 255;

    static final BindGroupLayout ONE_TEXTURE = BindGroupLayout.of(BindingType.SAMPLED_TEXTURE);
    static final BindGroupLayout ONE_UNIFORM = BindGroupLayout.of(BindingType.UNIFORM_BUFFER);

    final Rig rig;
    final Device device;
    final Commands commands;
    final ClearValues clear = new ClearValues();
    private @Nullable RenderPassDescriptor current;
    private int subpass;

    Cases(Rig rig) {
        this.rig = rig;
        device = rig.device();
        commands = device.commands();
    }

    final int limit(Limit limit) {
        return device.capabilities().limit(limit);
    }

    final boolean supports(Format format, FormatSupport support) {
        return device.capabilities().supports(format, support);
    }

    final void need(Format format, FormatSupport support) {
        assumeTrue(supports(format, support), "needs " + support + " of " + format);
    }

    // Resources.

    final Buffer buffer(ByteBuffer contents, BufferUsage... usages) {
        Buffer buffer = rig.own(device.createBuffer(BufferDescriptor.of("buffer", contents.remaining(), usages)));
        commands.writeBuffer(buffer, 0, contents);
        return buffer;
    }

    final Binding uniform(Vec4 value) {
        return Binding.uniform(buffer(value.toFloats(), BufferUsage.UNIFORM));
    }

    static TextureDescriptor flat(Format format, int width, int height) {
        return TextureDescriptor.of(format + " texture", format, width, height, TextureUsage.SAMPLED);
    }

    static TextureDescriptor drawable(Format format, int width, int height) {
        return TextureDescriptor.of(
                format + " target", format, width, height, TextureUsage.ATTACHMENT, TextureUsage.SAMPLED);
    }

    static TextureDescriptor memoryless(Format format) {
        return TextureDescriptor.of("memoryless", format, SIZE, SIZE, TextureUsage.ATTACHMENT, TextureUsage.MEMORYLESS);
    }

    final Texture texture(TextureDescriptor descriptor) {
        return rig.own(device.createTexture(descriptor));
    }

    final Texture texture(TextureDescriptor descriptor, ByteBuffer contents) {
        Texture texture = texture(descriptor);
        commands.writeTexture(texture, TextureRegion.of(texture), contents);
        return texture;
    }

    /** A texture that holds a {@link Sketch}. */
    final Texture texture(String sketch) {
        return texture(flat(Format.RGBA8, Sketch.width(sketch), Sketch.height(sketch)), Sketch.toPixels(sketch));
    }

    final void write(Texture texture, int mip, int layer, String sketch) {
        commands.writeTexture(texture, TextureRegion.of(texture, mip, layer), Sketch.toPixels(sketch));
    }

    final Texture target() {
        return target(Format.RGBA8);
    }

    final Texture target(Format format) {
        return texture(drawable(format, SIZE, SIZE));
    }

    final Texture target(int width, int height) {
        return texture(drawable(Format.RGBA8, width, height));
    }

    final Binding sampled(Texture texture) {
        return sampled(texture, SamplerDescriptor.nearest("nearest"));
    }

    final Binding sampled(Texture texture, SamplerDescriptor sampler) {
        return Binding.sampled(texture, rig.own(device.createSampler(sampler)));
    }

    final BindGroup group(Binding... bindings) {
        return rig.own(device.createBindGroup(BindGroupDescriptor.of("group", bindings)));
    }

    // Passes.

    static Attachment cleared(Texture texture) {
        return Attachment.of(texture, Load.CLEAR, Store.KEEP);
    }

    static Attachment kept(Texture texture) {
        return Attachment.of(texture, Load.KEEP, Store.KEEP);
    }

    /** Cleared, and discarded at the end. */
    static Attachment scratch(Texture texture) {
        return Attachment.of(texture, Load.CLEAR, Store.DISCARD);
    }

    final void clearTo(int attachment, Vec4 color) {
        clear.color(attachment, (float) color.x(), (float) color.y(), (float) color.z(), (float) color.w());
    }

    /** Begins a pass that clears a new RGBA8 target. */
    final Texture beginOnTarget(int width, int height) {
        Texture target = target(width, height);
        begin(cleared(target));
        return target;
    }

    final RenderPass begin(Attachment... attachments) {
        return begin(rig.own(device.createRenderPass(RenderPassDescriptor.of("pass", attachments))));
    }

    final RenderPass begin(List<Attachment> attachments, Subpass... subpasses) {
        return begin(
                rig.own(device.createRenderPass(new RenderPassDescriptor("pass", attachments, List.of(subpasses)))));
    }

    final RenderPass begin(RenderPass pass) {
        commands.beginPass(pass, clear);
        current = pass.descriptor();
        subpass = 0;
        return pass;
    }

    final void nextSubpass() {
        commands.nextSubpass();
        subpass++;
    }

    final void end() {
        commands.endPass();
    }

    // Draws.

    /** A pipeline for the current subpass. */
    final RenderPipelineDescriptor.Builder pipeline(ShaderSource vertex, ShaderSource fragment) {
        return RenderPipelineDescriptor.builder(
                        "pipeline",
                        vertex,
                        fragment,
                        Objects.requireNonNull(current).layout())
                .subpass(subpass);
    }

    /** A pipeline for {@link #fill} and {@link #rectangle} in the current subpass. */
    final RenderPipelineDescriptor.Builder quads(ShaderSource fragment) {
        return pipeline(Shaders.QUAD, fragment).pushConstantBytes(Shaders.QUAD_PUSH_BYTES);
    }

    final RenderPipelineDescriptor.Builder quads() {
        return quads(Shaders.FLAT);
    }

    final void use(RenderPipelineDescriptor.Builder pipeline) {
        commands.setPipeline(rig.pipeline(pipeline.build()));
    }

    /** Sets a pipeline for quads, and its group at set 0. */
    final void use(ShaderSource fragment, Binding... bindings) {
        BindGroup group = group(bindings);
        use(quads(fragment).groups(group.descriptor().layout()));
        commands.setBindGroup(0, group);
    }

    final void fill(Vec4 color) {
        fill(color, 0);
    }

    final void fill(Vec4 color, double depth) {
        quad(new Vec4(-1, 1, 1, -1), color, depth, depth);
    }

    /** Draws the whole height of one column of pixels. */
    final void column(int x, Vec4 color, double depth) {
        double width = Objects.requireNonNull(current).width();
        quad(new Vec4(2 * x / width - 1, 1, 2 * (x + 1) / width - 1, -1), color, depth, depth);
    }

    /** Draws a rectangle that is given in pixels from the top left. */
    final void rectangle(double x, double y, double width, double height, Vec4 color) {
        double across = 2.0 / Objects.requireNonNull(current).width();
        double down = 2.0 / current.height();
        quad(new Vec4(x * across - 1, 1 - y * down, (x + width) * across - 1, 1 - (y + height) * down), color, 0, 0);
    }

    /** Draws between the left, top, right and bottom edges in clip space. */
    final void quad(Vec4 edges, Vec4 color, double leftDepth, double rightDepth) {
        commands.setPushConstants(join(edges.toFloats(), color.toFloats(), floats(leftDepth, rightDepth, 0, 0)));
        commands.draw(0, 6, 1);
    }

    /** The four floats that a {@link Shaders#probe} works out, with the argument as its {@code color}. */
    final Vec4 probe(ShaderSource probe, Vec4 argument, Binding... bindings) {
        Texture target = beginOnTarget(4, 1);
        if (bindings.length == 0) {
            use(quads(probe));
        } else {
            use(probe, bindings);
        }
        fill(argument);
        end();
        return probed(target);
    }

    /** The first four floats in a target that a {@link Shaders#probe} drew. */
    final Vec4 probed(Texture target) {
        ByteBuffer bits = read(target).order(ByteOrder.LITTLE_ENDIAN);
        return new Vec4(bits.getFloat(0), bits.getFloat(4), bits.getFloat(8), bits.getFloat(12));
    }

    /** What a shader reads from a flat texture at a place and a level. */
    final Vec4 sample(Binding texture, double u, double v, double level) {
        ShaderSource probe = Shaders.probe(Shaders.sampler("sampler2D"), "textureLod(image, color.xy, color.z)");
        return probe(probe, new Vec4(u, v, level, 0), texture);
    }

    /** A new target with the texture stretched over it. */
    final Texture show(Binding texture, int width, int height) {
        Texture target = beginOnTarget(width, height);
        use(Shaders.TEXTURED, texture);
        fill(Vec4.WHITE);
        end();
        return target;
    }

    // Results.

    final ByteBuffer read(Buffer buffer) {
        return rig.own(commands.readBuffer(buffer, 0, buffer.descriptor().size()))
                .await();
    }

    final ByteBuffer read(Texture texture) {
        return read(texture, TextureRegion.of(texture));
    }

    final ByteBuffer read(Texture texture, TextureRegion region) {
        return rig.own(commands.readTexture(texture, region)).await();
    }

    final String sketch(Texture texture, int mip, int layer) {
        return Sketch.of(
                read(texture, TextureRegion.of(texture, mip, layer)),
                texture.descriptor().widthAt(mip));
    }

    final void expect(Texture texture, String sketch) {
        assertEquals(sketch, sketch(texture, 0, 0));
    }

    final void expect(Texture texture, int mip, int layer, String sketch) {
        assertEquals(sketch, sketch(texture, mip, layer), "level " + mip + ", layer " + layer);
    }

    static void expect(ByteBuffer actual, ByteBuffer expected) {
        Bytes.assertNear(expected, actual, 0, "the readback");
    }

    /** Every pixel has these bytes, to within the one level that rounding may cost. */
    final void expectAll(Texture texture, int red, int green, int blue, int alpha) {
        int pixels = texture.descriptor().width() * texture.descriptor().height();
        Bytes.assertNear(Bytes.repeat(bytes(red, green, blue, alpha), pixels), read(texture), 1, texture.label());
    }
}
