package dev.vestige.features.decal.decals;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.pipeline.Cull;
import dev.vestige.rhi.pipeline.DepthState;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Compare;
import java.nio.ByteBuffer;
import java.util.Objects;

/** Draws mesh decals, whatever carries them: each vertex finds its decal's matrix in the table. */
final class CutoutDrawing extends DecalDrawing {
    /** Clipped triangles snap to the grid of sub-pixels differently from the whole ones under them. */
    private static final float SLOPE_BIAS = 0.5f;

    private final CutoutBuffer cutouts;
    private int packings;
    private int indexCount;

    CutoutDrawing(Device device, Pool pool, DecalTable table, CutoutBuffer cutouts) {
        super("mesh-decals", pool, table, new GrowingBuffer(device, "mesh-decal-indices", BufferUsage.INDEX));
        this.cutouts = cutouts;
    }

    @Override
    RenderPipelineDescriptor.Builder describe(RenderPipelineDescriptor.Builder pipeline) {
        return pipeline.vertexLayouts(CutoutBuffer.LAYOUT)
                .cull(Cull.BACK)
                .depth(DepthState.testing(Compare.GREATER_OR_EQUAL).withBias(0, SLOPE_BIAS));
    }

    @Override
    void update(Sight sight) {
        cutouts.follow(pool);
        if (packings != cutouts.packings()) invalidate();
        packings = cutouts.packings();
        super.update(sight);
    }

    @Override
    void writeList() {
        ByteBuffer bytes = list.restart(3 * Integer.BYTES * pool.triangles());
        for (int i = 0; i < seenCount; i++) {
            boolean mirrored = seen[i] < 0;
            Decal decal = pool.slots[mirrored ? ~seen[i] : seen[i]];
            int first = cutouts.firstVertex(decal);
            int end = first + 3 * Objects.requireNonNull(decal.cutout).triangles();
            for (int vertex = first; vertex < end; vertex += 3) {
                bytes.putInt(vertex).putInt(vertex + (mirrored ? 2 : 1)).putInt(vertex + (mirrored ? 1 : 2));
            }
        }
        indexCount = bytes.position() / Integer.BYTES;
    }

    @Override
    void draw(Commands commands) {
        commands.setVertexBuffer(0, cutouts.buffer(), 0);
        commands.setIndexBuffer(list.buffer(), IndexFormat.UINT32, 0);
        commands.drawIndexed(0, indexCount, 1);
    }
}
