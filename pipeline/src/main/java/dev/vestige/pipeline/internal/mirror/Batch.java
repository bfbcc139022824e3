package dev.vestige.pipeline.internal.mirror;

import dev.vestige.pipeline.feature.MaterialHook;
import dev.vestige.pipeline.internal.resident.Key;
import dev.vestige.pipeline.internal.resident.Resident;
import dev.vestige.pipeline.internal.resident.ResidentBuffer;
import dev.vestige.pipeline.internal.resident.ResidentMaps;
import dev.vestige.pipeline.internal.resident.ResidentMesh;
import dev.vestige.pipeline.internal.resident.Residents;
import dev.vestige.pipeline.internal.variant.SurfacePipelines;
import dev.vestige.pipeline.internal.variant.Variant;
import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.scene.material.AlphaMode;
import java.util.ArrayList;
import java.util.List;

/** What the instances of one draw have in common: a mesh, a variant, maps and a draw order. */
final class Batch extends Resident {
    final Variant variant;
    final ResidentMesh mesh;
    final boolean blended;
    final int drawOrder;

    /** Scratch for {@link DrawQueue}: the sort that last met this batch, and the key that it gave it. */
    long metIn;

    int sortKey;

    private final ResidentMaps maps;
    private final Buffer[] streams;

    private Batch(
            Object key,
            List<Resident> needs,
            Variant variant,
            ResidentMesh mesh,
            ResidentMaps maps,
            int drawOrder,
            Buffer[] streams) {
        super(key, needs);
        this.variant = variant;
        this.mesh = mesh;
        this.maps = maps;
        this.drawOrder = drawOrder;
        this.streams = streams;
        this.blended = variant.alpha() == AlphaMode.BLEND;
    }

    static Batch of(Residents residents, Variant variant, ResidentMesh mesh, ResidentMaps maps, int drawOrder) {
        Key probe = residents.probe().set(variant, mesh, maps, drawOrder);
        Batch found = residents.find(probe, Batch.class);
        if (found != null) {
            return found;
        }
        Key key = probe.copy();
        List<Resident> needs = new ArrayList<>(List.of(mesh, maps));
        List<Buffer> streams = new ArrayList<>();
        for (MaterialHook hook : variant.hooks()) {
            if (hook.vertexStream() != null) {
                ResidentBuffer stream = ResidentBuffer.stream(residents, hook, mesh.mesh());
                needs.add(stream);
                streams.add(stream.buffer());
            }
        }
        return residents.add(new Batch(key, needs, variant, mesh, maps, drawOrder, streams.toArray(new Buffer[0])));
    }

    /** The batch that differs from this one at most in its variant. */
    Batch with(Residents residents, Variant other) {
        return of(residents, other, mesh, maps, drawOrder);
    }

    /** Draws, with the pipeline and the instance buffer already set. */
    void draw(Commands commands, int instances) {
        maps.bind(commands);
        mesh.bind(commands);
        for (int i = 0; i < streams.length; i++) {
            commands.setVertexBuffer(SurfacePipelines.INSTANCE_SLOT + 1 + i, streams[i], 0);
        }
        mesh.draw(commands, instances);
    }

    @Override
    protected void free() {
        // All that it draws with belongs to the residents that it needs.
    }
}
