package dev.vestige.pipeline.shadow;

/** A rectangle of texels in a square map, which grows to hold what is added. It starts as the whole map. */
final class Patch {
    int left;
    int top;

    private final int side;
    private int right;
    private int bottom;

    Patch(int side) {
        this.side = side;
        fill();
    }

    void fill() {
        add(0, 0, side, side);
    }

    void clear() {
        left = side;
        top = side;
        right = 0;
        bottom = 0;
    }

    /** Takes in a rectangle, with a texel to spare for rounding. */
    void add(double fromX, double fromY, double toX, double toY) {
        left = Math.min(left, (int) Math.max(0, fromX - 1));
        top = Math.min(top, (int) Math.max(0, fromY - 1));
        right = Math.max(right, (int) Math.min(side, toX + 2));
        bottom = Math.max(bottom, (int) Math.min(side, toY + 2));
    }

    boolean isEmpty() {
        return right <= left || bottom <= top;
    }

    int width() {
        return right - left;
    }

    int height() {
        return bottom - top;
    }
}
