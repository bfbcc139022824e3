package dev.vestige.features.decal.decals;

import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.pipeline.Cull;
import dev.vestige.rhi.pipeline.Primitive;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.rhi.resource.BufferUsage;
import java.nio.ByteBuffer;

/** Draws projected decals: an instance of a box for each. */
final class BoxDrawing extends DecalDrawing {
    private static final int STRIP_VERTICES = 14;

    BoxDrawing(Device device, Pool pool, DecalTable table) {
        super("decals", pool, table, new GrowingBuffer(device, "decal-slots", BufferUsage.VERTEX));
    }

    @Override
    Stage withReads(Stage stage, FrameBuilder frame) {
        return stage.readsPixel(frame.viewDepth()).readsPixel(frame.sceneIds());
    }

    @Override
    RenderPipelineDescriptor.Builder describe(RenderPipelineDescriptor.Builder pipeline) {
        return pipeline.vertexLayouts(VertexLayout.packed(VertexLayout.Step.INSTANCE, 0, VertexFormat.UINT))
                .primitive(Primitive.TRIANGLE_STRIP)
                .cull(Cull.FRONT);
    }

    @Override
    void writeList() {
        ByteBuffer bytes = list.restart(Integer.BYTES * seen.length);
        for (int i = 0; i < seenCount; i++) bytes.putInt(seen[i]);
    }

    @Override
    void draw(Commands commands) {
        commands.setVertexBuffer(0, list.buffer(), 0);
        commands.draw(0, STRIP_VERTICES, seenCount);
    }
}
