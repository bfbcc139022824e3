package dev.vestige.pipeline.internal.mirror;

import dev.vestige.pipeline.feature.MaterialHook;
import dev.vestige.pipeline.internal.resident.Finish;
import dev.vestige.pipeline.internal.resident.Key;
import dev.vestige.pipeline.internal.resident.Ladder;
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
import dev.vestige.scene.material.DepthTest;
import dev.vestige.scene.material.MaterialShader;
import dev.vestige.scene.mesh.Likeness;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the instances of one draw have in common: a mesh, a variant, maps and a draw order. */
final class Batch extends Resident {
    private static final Buffer[] NO_STREAMS = {};

    final Variant variant;
    final ResidentMesh mesh;
    final boolean blended;
    final int drawOrder;

    /** Scratch for {@link DrawQueue}: the sort that last met this batch, and the key that it gave its finest level. */
    long metIn;

    int sortKey;

    /** What {@link MirrorCasters} has found, once it has been asked. */
    @Nullable
    Boolean restless;

    private final Finish finish;
    private final Ladder look;
    private final Ladder shape;
    private final ResidentMaps maps;
    private final Buffer[] streams;

    private Batch(
            Object key,
            List<Resident> needs,
            Variant variant,
            Finish finish,
            ResidentMesh mesh,
            ResidentMesh drawn,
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
        this.finish = finish;
        boolean asGiven = showsTriangleOrder() || readsEveryVertex(variant, finish);
        look = asGiven ? drawn.asGiven() : drawn.levels(Likeness.LOOK);
        shape = asGiven || variant.alpha() != AlphaMode.OPAQUE ? look : drawn.levels(Likeness.SHAPE);
    }

    private boolean showsTriangleOrder() {
        return blended || !finish.writesDepth() || finish.depthTest() != DepthTest.NEARER;
    }

    /** The simplifier cannot know what a shader makes of each vertex: a flat sheet may be a sea. */
    private static boolean readsEveryVertex(Variant variant, Finish finish) {
        for (MaterialHook hook : variant.hooks()) {
            if (hook.boundsPadding() > 0 || hook.vertexStream() != null) {
                return true;
            }
        }
        return finish.shader().source(MaterialShader.Function.VERTEX) != null;
    }

    /** The levels of detail that it may be drawn at. */
    Ladder ladder(Likeness likeness) {
        return likeness == Likeness.LOOK ? look : shape;
    }

    static Batch of(
            Residents residents, Variant variant, Finish finish, ResidentMesh mesh, ResidentMaps maps, int drawOrder) {
        Key probe = residents.probe().set(variant, mesh, maps, drawOrder);
        Batch found = residents.find(probe, Batch.class);
        if (found != null) {
            return found;
        }
        Key key = probe.copy();
        ResidentMesh drawn = readsEveryVertex(variant, finish) ? mesh.numberedFromZero() : mesh;
        List<Resident> needs = new ArrayList<>(List.of(mesh, drawn, maps));
        List<Buffer> streams = new ArrayList<>();
        for (MaterialHook hook : variant.hooks()) {
            if (hook.vertexStream() != null) {
                ResidentBuffer stream = ResidentBuffer.stream(residents, hook, mesh.mesh());
                needs.add(stream);
                streams.add(stream.buffer());
            }
        }
        return residents.add(
                new Batch(key, needs, variant, finish, mesh, drawn, maps, drawOrder, streams.toArray(NO_STREAMS)));
    }

    /** The batch that differs from this one at most in its variant. */
    Batch with(Residents residents, Variant other) {
        return of(residents, other, finish, mesh, maps, drawOrder);
    }

    /** Draws, with the pipeline and the instance buffer already set. */
    void draw(Commands commands, Likeness likeness, int rung, int instances) {
        maps.bind(commands);
        for (int i = 0; i < streams.length; i++) {
            commands.setVertexBuffer(SurfacePipelines.INSTANCE_SLOT + 1 + i, streams[i], 0);
        }
        ladder(likeness).draw(commands, rung, instances);
    }

    @Override
    protected void free() {
        // All that it draws with belongs to the residents that it needs.
    }
}
