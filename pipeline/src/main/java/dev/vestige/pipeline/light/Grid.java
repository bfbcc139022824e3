package dev.vestige.pipeline.light;

import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.settings.Quality;
import dev.vestige.scene.Lens;
import org.joml.Matrix4f;

/**
 * Cuts what a camera sees into cells: tiles of the picture, by slices of depth that thicken with distance. The slices span
 * only the depths that lamps reach, and the last one is all that lies beyond. {@code lampsCell} in lamps.glsl is its twin.
 */
final class Grid {
    /** Slices are even up to about this share of their span, but no farther than so many metres. */
    private static final float EVEN_SHARE = 1f / 128;

    private static final float EVEN_METRES = 4;

    int columns;
    int rows;
    int slices;

    private final Matrix4f projection = new Matrix4f();
    private final float[] depths;
    private boolean perspective;
    private float scaleX;
    private float scaleY;
    private float nearest;
    private float evenMetres;
    private float slicesPerOctave;

    Grid(int mostColumns) {
        depths = new float[mostColumns + 1];
    }

    /** The columns, and the slices, that a quality starts from. */
    static int fineness(Quality quality) {
        return switch (quality) {
            case LOW -> 16;
            case MEDIUM -> 24;
            case HIGH -> 32;
            case EPIC -> 48;
        };
    }

    static int cells(int fineness) {
        return fineness * rows(fineness) * fineness;
    }

    private static int rows(int fineness) {
        return (9 * fineness + 15) / 16;
    }

    void setLens(Lens lens, float aspect) {
        perspective = lens instanceof Lens.Perspective;
        lens.matrix(aspect, projection);
        scaleX = projection.m00() / 2;
        scaleY = projection.m11() / 2;
    }

    /** Divides the depths between two, with at least 2 slices. */
    void divide(float from, float to, int fineness) {
        boolean wide = scaleX <= scaleY;
        columns = wide ? fineness : rows(fineness);
        rows = wide ? rows(fineness) : fineness;
        slices = fineness;
        nearest = from;
        float span = Math.max(to - from, 1e-12f);
        evenMetres = perspective ? Math.min(span, Math.max(from, Math.min(span * EVEN_SHARE, EVEN_METRES))) : span;
        double octaves = Math.log1p(span / evenMetres) / Math.log(2);
        // Rounding must not put the farthest depth itself, where a wall may stand, into the last slice.
        slicesPerOctave = (float) ((slices - 1.01) / octaves);
        for (int slice = 0; slice < slices; slice++) {
            depths[slice] = (float) (from + evenMetres * Math.expm1(Math.log(2) * slice / slicesPerOctave));
        }
    }

    void set(VectorParameter lens, VectorParameter grid) {
        lens.set(scaleX, scaleY, nearest, 1 / evenMetres);
        grid.set((float) columns, (float) rows, (float) slices, slicesPerOctave);
    }

    int cells() {
        return columns * rows * slices;
    }

    int cell(int column, int row, int slice) {
        return (slice * rows + row) * columns + column;
    }

    /** Where a slice starts. */
    float depth(int slice) {
        return depths[slice];
    }

    /** The slice of a depth, short of the last one. */
    int slice(float depth) {
        int low = 0;
        int high = slices - 2;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (depths[middle] <= depth) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** How wide the picture is at a depth, relative to its width at a metre. */
    float spread(float depth) {
        return perspective ? depth : 1;
    }

    /** Whether a sphere, in front of the camera by {@code depth}, lies outside one of the picture's four sides. */
    boolean misses(float x, float y, float depth, float radius) {
        return beyondSide(x, scaleX, depth, radius) || beyondSide(y, scaleY, depth, radius);
    }

    private boolean beyondSide(float offset, float scale, float depth, float radius) {
        float slope = perspective ? 0.5f / scale : 0;
        return Math.abs(offset) - 0.5f * spread(depth) / scale > radius * (float) Math.sqrt(1 + slope * slope);
    }

    /** The first column in which an x in view space appears between two depths. */
    int firstColumn(float x, float from, float to) {
        return tile(x * scaleX / spread(x < 0 ? from : to), columns);
    }

    int lastColumn(float x, float from, float to) {
        return firstColumn(x, to, from);
    }

    int firstRow(float y, float from, float to) {
        return tile(y * scaleY / spread(y < 0 ? from : to), rows);
    }

    int lastRow(float y, float from, float to) {
        return firstRow(y, to, from);
    }

    private static int tile(float fromMiddle, int tiles) {
        return Math.max(0, Math.min((int) ((fromMiddle + 0.5f) * tiles), tiles - 1));
    }

    /** The least x of a column's left edge between two depths; with the depths swapped, the greatest. */
    float left(int column, float from, float to) {
        float x = ((float) column / columns - 0.5f) / scaleX;
        return x * spread(x < 0 ? to : from);
    }

    /** The least y of a row's lower edge between two depths; with the depths swapped, the greatest. */
    float bottom(int row, float from, float to) {
        float y = ((float) row / rows - 0.5f) / scaleY;
        return y * spread(y < 0 ? to : from);
    }
}
