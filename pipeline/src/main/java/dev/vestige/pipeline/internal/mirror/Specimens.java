package dev.vestige.pipeline.internal.mirror;

import dev.vestige.pipeline.feature.GeometryPass;
import dev.vestige.pipeline.internal.variant.SurfacePipelines;
import dev.vestige.pipeline.internal.warm.DryRun;
import dev.vestige.scene.drawable.SlotList;
import dev.vestige.scene.mesh.Likeness;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.joml.Matrix4f;

/** For a warm-up: one surface of each of a scene's batches, whether it is in view, out of it or hidden. */
public final class Specimens implements AutoCloseable {
    private final Mirror mirror;
    private final Map<GeometryPass, DrawQueue> queues = new EnumMap<>(GeometryPass.class);

    public Specimens(Mirror mirror) {
        this.mirror = mirror;
    }

    private record Kind(Batch batch, GeometryPass pass) {}

    /** Picks them, outside a pass. */
    public void pick() {
        Set<Kind> met = new HashSet<>();
        SlotList slots = new SlotList();
        for (int slot = 0; slot < mirror.batches.length; slot++) {
            Batch batch = mirror.batches[slot];
            if (batch != null && met.add(new Kind(batch, mirror.passOf(slot)))) {
                slots.add(slot);
            }
        }
        for (GeometryPass pass : List.of(GeometryPass.OPAQUE, GeometryPass.TRANSLUCENT, GeometryPass.EFFECTS)) {
            queues.computeIfAbsent(pass, kind -> new DrawQueue(mirror, kind, false))
                    .fill(slots, new Matrix4f(), 1, 0, Likeness.LOOK);
        }
    }

    /** Draws those that a kind of stage would. */
    public void draw(DryRun run, GeometryPass pass, SurfacePipelines pipelines) {
        Objects.requireNonNull(queues.get(pass.blends() ? pass : GeometryPass.OPAQUE))
                .draw(run, pipelines, run);
    }

    @Override
    public void close() {
        queues.values().forEach(DrawQueue::close);
        queues.clear();
    }
}
