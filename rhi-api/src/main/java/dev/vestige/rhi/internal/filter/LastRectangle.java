package dev.vestige.rhi.internal.filter;

/** The rectangle that was last set. */
final class LastRectangle {
    private int x;
    private int y;
    private int width;
    private int height;

    /** Remembers a rectangle, and says whether it differs from the last. */
    boolean changeTo(int x, int y, int width, int height) {
        boolean differs = x != this.x || y != this.y || width != this.width || height != this.height;
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
        return differs;
    }
}
