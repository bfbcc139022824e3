package dev.vestige.features.decal.wound;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector3i;
import org.jspecify.annotations.Nullable;

/**
 * Cubic cells around a node's wounds in bind space, each with a list of those that reach into it, newest first. Unlike lists for
 * triangles, it serves every level of detail, and is as tight on a crate as on a dense mesh.
 *
 * <p>An entry has a wound's rank in its low 8 bits and, above those, the link that holds the next entry; 0 ends a list. A cell
 * holds its first entry, and lists share their tails. All of them fit the 24 bits that a float holds exactly.
 */
final class Grid {
    private static final int MOST_ALONG = 63;
    private static final int MOST_CELLS = 12_000;
    private static final int CELLS_FOR_A_WOUND = 800;
    private static final int MOST_LINKS = 1 << 16;

    final Vector3f origin = new Vector3f(Float.POSITIVE_INFINITY);
    final Vector3i size = new Vector3i();
    final List<Integer> links = new ArrayList<>();
    float cellSide;
    int[] cells = {};

    /** Takes each wound's imprint on the node, from the newest, or null where a wound has none there. */
    Grid(List<@Nullable Imprint> byRank) {
        Vector3f end = new Vector3f(Float.NEGATIVE_INFINITY);
        int count = 0;
        for (Imprint imprint : byRank) {
            if (imprint == null) continue;
            // The margin allows for the device's rounding.
            Vector3f half = imprint.halfExtent().mul(1.01f);
            origin.min(imprint.centre().sub(half, new Vector3f()));
            end.max(half.add(imprint.centre()));
            count++;
        }
        Vector3f extent = end.sub(origin);
        cellSide = Math.max(extent.get(extent.maxComponent()) / (MOST_ALONG - 1), Float.MIN_NORMAL);
        while (true) {
            size.set(cellsIn(extent.x), cellsIn(extent.y), cellsIn(extent.z));
            if (size.x * size.y * size.z <= Math.min(MOST_CELLS, CELLS_FOR_A_WOUND * count) && fill(byRank)) return;
            cellSide *= 1.1f;
        }
    }

    private int cellsIn(float length) {
        return (int) (length / cellSide) + 1;
    }

    /** Returns false if there would be too many links. */
    private boolean fill(List<@Nullable Imprint> byRank) {
        cells = new int[size.x * size.y * size.z];
        // Link 0 stays unused, so that no entry is 0.
        links.clear();
        links.add(0);
        Map<Integer, Integer> linkHolding = new HashMap<>();
        for (int rank = byRank.size() - 1; rank >= 0 && links.size() <= MOST_LINKS; rank--) {
            Imprint imprint = byRank.get(rank);
            if (imprint != null) prepend(imprint, rank, linkHolding);
        }
        return links.size() <= MOST_LINKS;
    }

    private void prepend(Imprint imprint, int rank, Map<Integer, Integer> linkHolding) {
        Vector3f half = imprint.halfExtent();
        Vector3i from = cellAt(imprint.centre().sub(half, new Vector3f()));
        Vector3i to = cellAt(half.add(imprint.centre()));
        Vector3f limit = new Vector3f(limit(imprint.right()), limit(imprint.up()), limit(imprint.outward()));
        Vector3f point = new Vector3f();
        // Neighbouring cells mostly have the same list.
        int lastEntry = -1;
        int lastLink = 0;
        for (int z = from.z; z <= to.z; z++) {
            for (int y = from.y; y <= to.y; y++) {
                for (int x = from.x; x <= to.x; x++) {
                    imprint.toBox(point.set(x + 0.5f, y + 0.5f, z + 0.5f)
                                    .mul(cellSide)
                                    .add(origin))
                            .absolute();
                    if (point.x > limit.x || point.y > limit.y || point.z > limit.z) continue;
                    int cell = x + size.x * (y + size.y * z);
                    if (cells[cell] != lastEntry) {
                        lastEntry = cells[cell];
                        lastLink = linkHolding.computeIfAbsent(lastEntry, this::link);
                    }
                    cells[cell] = lastLink << Byte.SIZE | rank;
                }
            }
        }
    }

    private int link(int entry) {
        links.add(entry);
        return links.size() - 1;
    }

    /** How far along one of a box's axes the middle of a cell can be while the cell still touches the box. */
    private float limit(Vector3fc axis) {
        return 1 + cellSide / 2 * (Math.abs(axis.x()) + Math.abs(axis.y()) + Math.abs(axis.z()));
    }

    private Vector3i cellAt(Vector3f point) {
        point.sub(origin).div(cellSide);
        return new Vector3i((int) point.x, (int) point.y, (int) point.z)
                .max(new Vector3i())
                .min(size.sub(1, 1, 1, new Vector3i()));
    }
}
