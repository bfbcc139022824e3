package dev.vestige.pipeline.shadow;

import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.graph.StageContext;
import dev.vestige.pipeline.internal.immediate.StreamBuffer;
import dev.vestige.pipeline.internal.immediate.Words;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.pipeline.Cull;
import dev.vestige.rhi.pipeline.Primitive;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Resource;

/** Projects shadows onto what the pre-pass saw. Each is an instance of a box around all that it can fall on. */
final class Receivers implements Drawing, Resource {
    private static final Glsl VERTEX = ShadowFiles.read("project.vert");
    private static final Glsl FRAGMENT = ShadowFiles.read("project.frag");
    private static final VertexLayout LAYOUT = VertexLayout.packed(
            VertexLayout.Step.INSTANCE, 0, VertexFormat.FLOAT4, VertexFormat.FLOAT4, VertexFormat.FLOAT3);
    private static final int BOX_VERTICES = 14;

    /** The share of its reach over which a shadow fades. */
    private static final double FADE = 0.2;

    private final SunSpace sun;
    private final boolean batching;
    private final StreamBuffer instances;
    private final Words words = new Words();
    private int count;

    Receivers(Device device, SunSpace sun, boolean batching) {
        this.sun = sun;
        this.batching = batching;
        instances = new StreamBuffer(device, label(), BufferUsage.VERTEX);
    }

    @Override
    public String label() {
        return "projected shadows";
    }

    void clear() {
        words.truncate(0);
        count = 0;
    }

    /** Adds a tile's shadow, whose box goes so many metres beyond the caster. */
    void add(Projector tile, double beyond, Sight sight) {
        double depth = tile.lit.max.z - tile.front();
        words.reserve(LAYOUT.stride() / Float.BYTES);
        put(tile.left * tile.texel() - sun.of(SunSpace.X, sight.eye));
        put(sun.of(SunSpace.Y, sight.eye) - tile.top * tile.texel());
        put(tile.front() - sun.of(SunSpace.Z, sight.eye));
        put(tile.texel());
        put(tile.x);
        put(tile.y);
        put(tile.width);
        put(tile.height);
        put((depth + beyond) / tile.texel());
        put((depth + tile.settings.reach()) / tile.texel());
        put(tile.texel() / (FADE * tile.settings.reach()));
        count++;
    }

    private void put(double value) {
        words.putFloat((float) value);
    }

    void upload() {
        instances.upload(words);
    }

    @Override
    public Recorder prepare(StageContext stage) {
        RenderPipeline pipeline =
                stage.pipeline(stage.describe(label(), stage.vertexShader(VERTEX), stage.fragmentShader(FRAGMENT))
                        .vertexLayouts(LAYOUT)
                        .primitive(Primitive.TRIANGLE_STRIP)
                        .cull(Cull.FRONT)
                        .build());
        return commands -> {
            int perDraw = batching ? count : 1;
            for (int first = 0; first < count; first += perDraw) {
                commands.setPipeline(pipeline);
                commands.setVertexBuffer(0, instances.buffer(), first * LAYOUT.stride());
                commands.draw(0, BOX_VERTICES, perDraw);
            }
        };
    }

    @Override
    public void close() {
        instances.close();
    }
}
