package dev.vestige.pipeline.internal.resident;

import dev.vestige.rhi.device.Commands;
import dev.vestige.scene.mesh.Level;
import dev.vestige.scene.mesh.Mesh;
import java.util.List;

/** The runs of a mesh's index buffer that can draw it. Rung 0 has all its triangles, and each one after it is coarser. */
public final class Ladder {
    /** The count of the mesh's own indices, which an edit may change. */
    private static final int OWN = -1;

    private final Mesh mesh;
    private final float[] errors;
    private final int[] firsts;
    private final int[] counts;

    /** Takes levels whose indices lie one after the other in the buffer, from an index on. The mesh's own start at 0. */
    Ladder(Mesh mesh, List<Level> levels, int first) {
        this.mesh = mesh;
        boolean reordered =
                !levels.isEmpty() && levels.get(0).error() == 0 && levels.get(0).indexCount() == mesh.indexCount();
        int rung = reordered ? 0 : 1;
        errors = new float[rung + levels.size()];
        firsts = new int[errors.length];
        counts = new int[errors.length];
        counts[0] = OWN;
        int next = first;
        for (Level level : levels) {
            errors[rung] = level.error();
            firsts[rung] = next;
            counts[rung++] = level.indexCount();
            next += level.indexCount();
        }
    }

    public int rungs() {
        return errors.length;
    }

    /** The coarsest rung whose error is below a length in the mesh's own units. */
    public int within(float error) {
        int rung = 0;
        while (rung + 1 < errors.length && errors[rung + 1] < error) {
            rung++;
        }
        return rung;
    }

    /** Draws a rung, once the mesh is bound. */
    public void draw(Commands commands, int rung, int instances) {
        int count = counts[rung] == OWN ? mesh.indexCount() : counts[rung];
        if (count > 0) {
            commands.drawIndexed(firsts[rung], count, instances);
        }
    }
}
