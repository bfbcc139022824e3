package dev.vestige.features.foliage.field;

import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A field's square of the atlas, and the texels of the world that it holds now. World texel {@code i} has its middle at
 * {@code i * texel} and is stored at {@code i} modulo the period, so moving copies nothing. The period is one less than
 * the side: the last row and column repeat the first, for filtering.
 */
final class Window {
    /** The cells along a side, in which it is noted where there are trails. */
    private static final int CELLS = 16;

    private static final double CLEAN = -1;

    /** A stamp reaches this many texels further, to give filtering both sides of its edge. */
    private static final double MARGIN = 1.5;

    final Field field;
    final int askedResolution;
    final float extent;
    final int left;
    final int top;
    final int period;
    final double texel;
    final Vector3f middle = new Vector3f();

    private final int cell;

    /** For each cell, the clock's total at which it will have recovered. */
    private final double[] pressedUntil = new double[CELLS * CELLS];

    private final Stamp fill = new Stamp();
    private long firstX;
    private long firstZ;

    Window(Field field, int left, int top, int side) {
        this.field = field;
        this.left = left;
        this.top = top;
        askedResolution = field.resolution();
        extent = field.extent();
        period = side - 1;
        texel = (double) extent / period;
        cell = period / CELLS + 1;
        Arrays.fill(pressedUntil, CLEAN);
    }

    boolean fits(Field other) {
        return field.equals(other) && askedResolution == other.resolution() && extent == other.extent();
    }

    /** Moves by whole texels, and wipes the trails that drop out, since their texels come in at the other side. */
    void moveTo(Vector3fc place, Patches wipes) {
        middle.set(place);
        long x = Math.round(place.x() / texel) - period / 2;
        long z = Math.round(place.z() / texel) - period / 2;
        if (x != firstX) wipeLines(Math.min(x, firstX), Math.abs(x - firstX), true, wipes);
        if (z != firstZ) wipeLines(Math.min(z, firstZ), Math.abs(z - firstZ), false, wipes);
        firstX = x;
        firstZ = z;
    }

    private void wipeLines(long first, long count, boolean columns, Patches wipes) {
        int start = Math.floorMod(first, period);
        int end = start + (int) Math.min(count, period);
        for (int lap = -period; lap <= period; lap += period) {
            for (int i = 0; i < pressedUntil.length; i++) {
                if (pressedUntil[i] == CLEAN) continue;
                if (columns) {
                    fillCell(i, start + lap, 0, end + lap, period + 1, 0, wipes);
                } else {
                    fillCell(i, 0, start + lap, period + 1, end + lap, 0, wipes);
                }
            }
        }
    }

    /** Keeps the levels in step with a clock that has been lowered, and wipes the cells that have recovered. */
    void lower(Clock clock, Patches lowerings, Patches wipes) {
        for (int i = 0; i < pressedUntil.length; i++) {
            if (pressedUntil[i] > clock.total) {
                fillCell(i, 0, 0, period + 1, period + 1, (double) clock.lowered / Clock.LEVELS, lowerings);
            } else {
                wipeCell(i, wipes);
            }
        }
    }

    void wipe(Patches wipes) {
        for (int i = 0; i < pressedUntil.length; i++) wipeCell(i, wipes);
    }

    private void wipeCell(int index, Patches wipes) {
        if (pressedUntil[index] != CLEAN) fillCell(index, 0, 0, period + 1, period + 1, 0, wipes);
        pressedUntil[index] = CLEAN;
    }

    /** Adds the part of a cell that lies in a rectangle of the square. */
    private void fillCell(int index, int u0, int v0, int u1, int v1, double level, Patches dest) {
        int u = Math.max(u0, index % CELLS * cell);
        int v = Math.max(v0, index / CELLS * cell);
        int across = Math.min(Math.min(u1, period + 1), (index % CELLS + 1) * cell) - u;
        int down = Math.min(Math.min(v1, period + 1), (index / CELLS + 1) * cell) - v;
        if (across > 0 && down > 0) dest.add(left + u, top + v, across, down, fill.set(0, 0, 0, level, 0));
    }

    boolean hasTrails() {
        for (double until : pressedUntil) {
            if (until != CLEAN) return true;
        }
        return false;
    }

    /** How many of its texels a stamp over an area would draw. */
    long texelsIn(Area area) {
        long across = end(area.maxX, firstX) - start(area.minX, firstX);
        long down = end(area.maxZ, firstZ) - start(area.minZ, firstZ);
        return Math.max(across, 0) * Math.max(down, 0);
    }

    private long start(double metres, long first) {
        return first + (long) Math.min(Math.max(Math.ceil(metres / texel - MARGIN) - first, 0), period);
    }

    private long end(double metres, long first) {
        return first + (long) Math.min(Math.max(Math.floor(metres / texel + MARGIN) + 1 - first, 0), period);
    }

    /** Adds the patches of a stamp over an area, cut at the border and where the square wraps around. */
    void stamp(Area area, Stamp stamp, Clock clock, Patches dest) {
        if (texelsIn(area) == 0) return;
        long x0 = start(area.minX, firstX);
        long x1 = end(area.maxX, firstX);
        long z0 = start(area.minZ, firstZ);
        long z1 = end(area.maxZ, firstZ);
        for (long lapZ = Math.floorDiv(z0 - 1, period) * period; lapZ < z1; lapZ += period) {
            int v = (int) Math.max(z0 - lapZ, 0);
            int down = (int) Math.min(z1 - lapZ, period + 1) - v;
            for (long lapX = Math.floorDiv(x0 - 1, period) * period; lapX < x1; lapX += period) {
                int u = (int) Math.max(x0 - lapX, 0);
                int across = (int) Math.min(x1 - lapX, period + 1) - u;
                double x = (lapX + u - 0.5) * texel;
                double z = (lapZ + v - 0.5) * texel;
                if (dest.add(left + u, top + v, across, down, x, z, texel, stamp)) {
                    notePressed(u, v, across, down, clock.total + 1);
                }
            }
        }
    }

    private void notePressed(int u, int v, int across, int down, double until) {
        for (int row = v / cell; row <= (v + down - 1) / cell; row++) {
            Arrays.fill(pressedUntil, row * CELLS + u / cell, row * CELLS + (u + across - 1) / cell + 1, until);
        }
    }

    /** How far round the square a coordinate of the world lies, from 0 to 1. */
    float lapAt(float metres) {
        double laps = (double) metres / extent;
        return (float) (laps - Math.floor(laps));
    }
}
