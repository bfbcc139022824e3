package dev.vestige.features.decal.decals;

import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.StageContext;
import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.resource.Resource;
import java.util.Arrays;

/** One view's one draw of a pool. It lists the decals in sight from the oldest, and sends that list only when it changes. */
abstract class DecalDrawing implements Drawing, Resource {
    final Pool pool;

    /** The list on the device, in the form that the draw takes. */
    final GrowingBuffer list;

    /** The slots in sight. That of a decal that is mirrored is complemented. */
    int[] seen = {};

    int seenCount;

    private final String label;
    private final DecalTable table;
    private long[] seenHandles = {};
    private boolean stale;

    DecalDrawing(String label, Pool pool, DecalTable table, GrowingBuffer list) {
        this.label = label;
        this.pool = pool;
        this.table = table;
        this.list = list;
    }

    static Glsl glsl(String file) {
        return Glsl.read(file, DecalDrawing.class.getResourceAsStream(file));
    }

    /** Adds what its shaders read of the scene's pixels. */
    Stage withReads(Stage stage, FrameBuilder frame) {
        return stage;
    }

    /** Completes the pipeline. */
    abstract RenderPipelineDescriptor.Builder describe(RenderPipelineDescriptor.Builder pipeline);

    /** Puts {@link #seen} into {@link #list}. */
    abstract void writeList();

    abstract void draw(Commands commands);

    /** Has the list written again, though the same decals may be in sight. */
    final void invalidate() {
        stale = true;
    }

    /** Uploads what the view's next draw needs, outside any pass. */
    void update(Sight sight) {
        table.follow(pool);
        if (seen.length < pool.slots.length) {
            seen = Arrays.copyOf(seen, pool.slots.length);
            seenHandles = Arrays.copyOf(seenHandles, pool.slots.length);
        }
        int count = 0;
        for (Decal decal = pool.oldest; decal != null; decal = decal.newer) {
            if (!sight.sees(decal)) continue;
            int entry = decal.mirrored ? ~decal.slot : decal.slot;
            stale |= count >= seenCount || seen[count] != entry || seenHandles[count] != decal.handle;
            seen[count] = entry;
            seenHandles[count++] = decal.handle;
        }
        stale |= count != seenCount;
        seenCount = count;
        if (stale) {
            writeList();
            list.send();
            stale = false;
        }
    }

    @Override
    public final Recorder prepare(StageContext stage) {
        RenderPipeline pipeline = stage.pipeline(describe(stage.describe(
                        label,
                        stage.vertexShader(glsl(label + ".vert")),
                        stage.fragmentShader(glsl(label + ".frag")),
                        DecalTable.LAYOUT))
                .build());
        return commands -> {
            if (seenCount == 0 && !stage.isDryRun()) return;
            commands.setPipeline(pipeline);
            commands.setBindGroup(2, table.group());
            if (stage.isDryRun()) {
                commands.draw(0, 3, 0);
            } else {
                draw(commands);
            }
        };
    }

    @Override
    public final String label() {
        return label;
    }

    @Override
    public final void close() {
        list.close();
    }
}
