package dev.vestige.pipeline.shadow;

import java.util.List;

/** Lays tiles into a square atlas, on shelves, the tallest first. If they do not fit, all of them shrink. */
final class Shelves {
    /** The levels of the finest and the coarsest texels: about 15 micrometres, and 128 metres. */
    static final int FINEST = -16;

    static final int COARSEST = 7;

    /** The side of a tile whose caster is smaller than a texel. */
    private static final int SMALLEST = 2 * Projector.BORDER + 2;

    private final int side;
    private int filled;

    Shelves(int side) {
        this.side = side;
    }

    /** The most tiles that always fit. */
    int capacity() {
        return (side / SMALLEST) * (side / SMALLEST);
    }

    /** The finest level at which a caster takes at most half of the atlas's side, and of its depth. */
    int finestLevel(Box lit) {
        double extent = Math.max(lit.max.x - lit.min.x, Math.max(lit.max.y - lit.min.y, lit.max.z - lit.min.z));
        return Math.max(FINEST, Math.getExponent(extent / (side / 2.0 - SMALLEST)) + 1);
    }

    void clear() {
        filled = 0;
    }

    /** Places tiles below those that are there, and returns whether that can be done at any size. */
    boolean place(List<Projector> tiles) {
        for (int shrink = 0; shrink <= COARSEST - FINEST; shrink++) {
            for (int i = 0; i < tiles.size(); i++) {
                tiles.get(i).measure(Math.min(tiles.get(i).wantedLevel + shrink, COARSEST));
            }
            if (tryPlacing(tiles)) return true;
        }
        return false;
    }

    private boolean tryPlacing(List<Projector> tiles) {
        int x = side;
        int y = filled;
        int bottom = filled;
        for (int shelf = Integer.highestOneBit(side); shelf >= SMALLEST; shelf /= 2) {
            for (int i = 0; i < tiles.size(); i++) {
                Projector tile = tiles.get(i);
                if (tile.height > shelf || 2 * tile.height <= shelf) continue;
                if (x + tile.width > side) {
                    x = 0;
                    y = bottom;
                }
                bottom = Math.max(bottom, y + tile.height);
                if (bottom > side) return false;
                tile.x = x;
                tile.y = y;
                x += tile.width;
            }
        }
        filled = bottom;
        return true;
    }
}
