package dev.vestige.pipeline.light;

import dev.vestige.scene.Camera;
import dev.vestige.scene.Lens;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * Lists the lamps that reach each cell of a {@link Grid}, in one array. It starts with the index of each cell's list, or 0
 * if that is empty. An entry of a list is 1 more than its lamp's first texel, and the last entry is negated.
 *
 * <p>The entries have a budget that is linear in the lamps. Where they would pass it, the grid becomes coarser: pixels then
 * try more lamps, and none is lost.
 */
final class Clusters {
    private static final int SHARED_ENTRIES = 1 << 17;
    private static final int ENTRIES_PER_LAMP = 48;

    final Grid grid;
    final float[] lists;

    private final Lamps lamps;
    private final int fineness;
    private final Glow[] seen;
    private final int[] tally;
    private final Vector3f eye = new Vector3f();
    private final Matrix4f view = new Matrix4f();
    private int seenCount;
    private float nearest;
    private float farthest;

    /** Three numbers for each run of cells that a lamp reaches: the first cell, the one after the last, and the entry. */
    private final int[] runs;

    private int runNumbers;

    Clusters(Lamps lamps, int fineness) {
        this.lamps = lamps;
        this.fineness = fineness;
        grid = new Grid(fineness);
        tally = new int[Grid.cells(fineness) + 1];
        lists = new float[Grid.cells(fineness) + budget(lamps.capacity())];
        runs = new int[budget(lamps.capacity())];
        seen = new Glow[lamps.capacity()];
        for (int i = 0; i < seen.length; i++) seen[i] = new Glow();
    }

    private static int budget(int lampCount) {
        return SHARED_ENTRIES + ENTRIES_PER_LAMP * lampCount;
    }

    /** Makes the lists for a camera, and returns how much of the array they fill. */
    int build(Camera camera, float aspect, int layers) {
        grid.setLens(camera.lens(), aspect);
        cull(camera, layers);
        // The coarsest grid has 8 cells, so it always fits.
        int tried = fineness;
        while (!findRuns(tried)) tried = Math.max(2, tried * 3 / 4);
        return fill();
    }

    private void cull(Camera camera, int layers) {
        Lens lens = camera.lens();
        camera.position(eye);
        camera.viewMatrix(view);
        seenCount = 0;
        nearest = Float.POSITIVE_INFINITY;
        farthest = lens.near();
        for (int lamp = 0; lamp < lamps.count(); lamp++) {
            if (!lamps.shinesOn(lamp, layers)) continue;
            Glow glow = seen[seenCount];
            glow.set(lamps, lamp, eye, view);
            if (!glow.isEverywhere()) {
                float from = Math.max(glow.centre.z - glow.radius, lens.near());
                float to = Math.min(glow.centre.z + glow.radius, lens.far());
                if (from > to || grid.misses(glow.centre.x, glow.centre.y, glow.centre.z, glow.radius)) continue;
                nearest = Math.min(nearest, from);
                farthest = Math.max(farthest, to);
            }
            seenCount++;
        }
        nearest = Math.min(nearest, farthest);
    }

    /** Returns false as soon as the budget is spent. */
    private boolean findRuns(int gridFineness) {
        grid.divide(nearest, farthest, gridFineness);
        runNumbers = 0;
        int left = budget(seenCount);
        for (int i = 0; i < seenCount; i++) {
            Glow glow = seen[i];
            // One lamp has at most a run for each row of each slice.
            if (runNumbers + 3 * grid.rows * grid.slices > runs.length) return false;
            if (glow.isEverywhere()) {
                left -= addRun(glow, 0, grid.cells());
            } else {
                int last = grid.slice(glow.centre.z + glow.radius);
                for (int slice = grid.slice(glow.centre.z - glow.radius); slice <= last; slice++) {
                    left -= addSlice(glow, slice);
                }
            }
            if (left < 0) return false;
        }
        return true;
    }

    /** Adds a run for each row that the sphere reaches within a slice, and returns the cells in them. */
    private int addSlice(Glow glow, int slice) {
        Vector3f centre = glow.centre;
        float from = Math.max(grid.depth(slice), centre.z - glow.radius);
        float to = Math.min(grid.depth(slice + 1), centre.z + glow.radius);
        float radius = sectionRadius(glow.radius, centre.z, from, to);
        if (!(radius >= 0)) return 0;
        int cells = 0;
        int lastRow = grid.lastRow(centre.y + radius, from, to);
        for (int row = grid.firstRow(centre.y - radius, from, to); row <= lastRow; row++) {
            float bottom = grid.bottom(row, from, to);
            float top = grid.bottom(row + 1, to, from);
            float half = sectionRadius(radius, centre.y, bottom, top);
            if (!(half >= 0)) continue;
            int first = grid.firstColumn(centre.x - half, from, to);
            int last = grid.lastColumn(centre.x + half, from, to);
            if (glow.isCone()) {
                while (first <= last && coneMisses(glow, first, bottom, top, from, to)) first++;
                while (first < last && coneMisses(glow, last, bottom, top, from, to)) last--;
            }
            if (first <= last) cells += addRun(glow, grid.cell(first, row, slice), last + 1 - first);
        }
        return cells;
    }

    private boolean coneMisses(Glow glow, int column, float bottom, float top, float from, float to) {
        return glow.coneMisses(grid.left(column, from, to), grid.left(column + 1, to, from), bottom, top, from, to);
    }

    /** The radius of the widest section of a sphere or a disc between two planes, or NaN if it is not between them. */
    private static float sectionRadius(float radius, float centre, float from, float to) {
        float away = centre < from ? from - centre : centre > to ? centre - to : 0;
        return (float) Math.sqrt((radius - away) * (radius + away));
    }

    private int addRun(Glow glow, int first, int cells) {
        runs[runNumbers++] = first;
        runs[runNumbers++] = first + cells;
        runs[runNumbers++] = Lamps.TEXELS * glow.lamp + 1;
        return cells;
    }

    /** A counting sort of the runs' entries by cell, which keeps the lamps in their order. */
    private int fill() {
        int cells = grid.cells();
        Arrays.fill(tally, 0, cells + 1, 0);
        for (int run = 0; run < runNumbers; run += 3) {
            tally[runs[run]]++;
            tally[runs[run + 1]]--;
        }
        int end = cells;
        int count = 0;
        for (int cell = 0; cell < cells; cell++) {
            count += tally[cell];
            lists[cell] = count > 0 ? (float) end : 0;
            tally[cell] = end;
            end += count;
        }
        for (int run = 0; run < runNumbers; run += 3) {
            for (int cell = runs[run]; cell < runs[run + 1]; cell++) lists[tally[cell]++] = (float) runs[run + 2];
        }
        for (int cell = 0; cell < cells; cell++) {
            if (lists[cell] > 0) lists[tally[cell] - 1] *= -1;
        }
        return end;
    }
}
