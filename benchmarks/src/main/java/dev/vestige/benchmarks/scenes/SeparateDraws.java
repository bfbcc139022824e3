package dev.vestige.benchmarks.scenes;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.PassLayout;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.pipeline.Cull;
import dev.vestige.rhi.pipeline.DepthState;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.BindGroupDescriptor;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Compare;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Resource;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.samples.play.Program;
import dev.vestige.samples.play.Shaders;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.mesh.Attribute;
import dev.vestige.scene.mesh.Mesh;
import dev.vestige.scene.mesh.Shapes;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.OptionalInt;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** The {@code draws} scene: an indexed draw for each cube, with its matrix and colour as push constants. */
final class SeparateDraws implements Program {
    static final Format COLOR = Format.RGBA8;

    private static final Format DEPTH = Format.DEPTH24_STENCIL8;
    private static final int MATRIX_BYTES = 64;
    private static final int FILLING_COUNT = 200;
    private static final float FILLING_SIDE = 24;

    private final Device device;
    private final Deque<Resource> resources = new ArrayDeque<>();
    private final boolean rebinds;
    private final Mover[] movers;
    private final int indexCount;
    private final RenderPipeline pipeline;
    private final Buffer vertices;
    private final Buffer indices;
    private final Buffer view;
    private final BindGroup viewGroup;
    private @Nullable RenderPass pass;
    private double time;

    private final ClearValues clear = new ClearValues().color(0, Spec.SKY.r(), Spec.SKY.g(), Spec.SKY.b(), 1);
    private final Vector4f[] palette = new Vector4f[Spec.COLORS];
    private final ByteBuffer constants = allocate(MATRIX_BYTES + 16);
    private final Vector3f position = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private final Matrix4f matrix = new Matrix4f();

    SeparateDraws(Device device, Variant variant, OptionalInt count, int seedOffset) {
        this.device = device;
        boolean fills = variant == Variant.REBIND_FILL;
        rebinds = variant != Variant.DEFAULT;
        movers = Mover.all(count.orElse(fills ? FILLING_COUNT : Mover.USUAL_COUNT), seedOffset);
        for (int i = 0; i < palette.length; i++) {
            Color color = Spec.color(i);
            palette[i] = new Vector4f(color.r(), color.g(), color.b(), 1);
        }

        Mesh cube = Shapes.cube(fills ? FILLING_SIDE : Mover.SIDE);
        indexCount = cube.indexCount();
        vertices = upload("cube vertices", BufferUsage.VERTEX, positionsAndNormals(cube));
        indices = upload("cube indices", BufferUsage.INDEX, shortIndices(cube));
        view = own(device.createBuffer(BufferDescriptor.of("view", MATRIX_BYTES, BufferUsage.UNIFORM)));
        viewGroup = own(device.createBindGroup(BindGroupDescriptor.of("view", Binding.uniform(view))));
        pipeline = own(device.createRenderPipeline(RenderPipelineDescriptor.builder(
                        "cube",
                        Shaders.beside(SeparateDraws.class, "cube.vert"),
                        Shaders.beside(SeparateDraws.class, "cube.frag"),
                        PassLayout.of(COLOR, DEPTH))
                .vertexLayouts(
                        VertexLayout.packed(VertexLayout.Step.VERTEX, 0, VertexFormat.FLOAT3, VertexFormat.FLOAT3))
                .groups(viewGroup.descriptor().layout())
                .pushConstantBytes(constants.capacity())
                .cull(Cull.BACK)
                .depth(DepthState.writing(Compare.LESS))
                .build()));
    }

    @Override
    public void advance(double seconds) {
        time += seconds;
    }

    /** Takes the same target every time. */
    @Override
    public void draw(Texture target) {
        if (pass == null) pass = prepare(target);
        Commands commands = device.commands();
        commands.beginPass(pass, clear);
        for (int i = 0; i < movers.length; i++) {
            if (i == 0 || rebinds) bind(commands);
            drawCube(commands, i);
        }
        commands.endPass();
    }

    private void bind(Commands commands) {
        commands.setPipeline(pipeline);
        commands.setBindGroup(0, viewGroup);
        commands.setVertexBuffer(0, vertices, 0);
        commands.setIndexBuffer(indices, IndexFormat.UINT16, 0);
    }

    private void drawCube(Commands commands, int index) {
        movers[index].pose((float) time, position, rotation);
        matrix.translationRotate(position, rotation).get(0, constants);
        palette[index % Spec.COLORS].get(MATRIX_BYTES, constants);
        commands.setPushConstants(constants);
        commands.drawIndexed(0, indexCount, 1);
    }

    private RenderPass prepare(Texture target) {
        int width = target.descriptor().width();
        int height = target.descriptor().height();
        Matrix4f viewProjection = Mover.camera().viewProjectionMatrix((float) width / height, new Matrix4f());
        device.commands().writeBuffer(view, 0, viewProjection.get(0, allocate(MATRIX_BYTES)));
        Texture depth =
                own(device.createTexture(TextureDescriptor.of("depth", DEPTH, width, height, TextureUsage.ATTACHMENT)));
        return own(device.createRenderPass(RenderPassDescriptor.of(
                "draws",
                Attachment.of(target, Load.CLEAR, Store.KEEP),
                Attachment.of(depth, Load.CLEAR, Store.DISCARD))));
    }

    private static ByteBuffer positionsAndNormals(Mesh mesh) {
        FloatBuffer positions = mesh.positions();
        FloatBuffer normals = Objects.requireNonNull(mesh.attribute(Attribute.NORMAL));
        ByteBuffer bytes = allocate(mesh.vertexCount() * 6 * Float.BYTES);
        FloatBuffer floats = bytes.asFloatBuffer();
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            floats.put(positions.slice(3 * vertex, 3)).put(normals.slice(3 * vertex, 3));
        }
        return bytes;
    }

    private static ByteBuffer shortIndices(Mesh mesh) {
        ByteBuffer bytes = allocate(mesh.indexCount() * Short.BYTES);
        for (int i = 0; i < mesh.indexCount(); i++) {
            bytes.putShort((short) mesh.indices().get(i));
        }
        return bytes.flip();
    }

    private Buffer upload(String label, BufferUsage usage, ByteBuffer data) {
        Buffer buffer = own(device.createBuffer(BufferDescriptor.of(label, data.remaining(), usage)));
        device.commands().writeBuffer(buffer, 0, data);
        return buffer;
    }

    private <R extends Resource> R own(R resource) {
        resources.push(resource);
        return resource;
    }

    private static ByteBuffer allocate(int bytes) {
        return ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
    }

    @Override
    public void close() {
        resources.forEach(Resource::close);
    }
}
