package dev.vestige.pipeline.view;

/** A rectangle of a view's target, from the top left. It may reach past the target's edges, where it is cut off. */
public final class Area {
    /** All of the target. */
    public static final Area WHOLE = fractions(0, 0, 1, 1);

    private final boolean inPixels;
    private final double left;
    private final double top;
    private final double width;
    private final double height;

    private Area(boolean inPixels, double left, double top, double width, double height) {
        if (!Double.isFinite(left + top + width + height) || width < 0 || height < 0) {
            throw new IllegalArgumentException("an area of " + width + "x" + height + " at (" + left + ", " + top
                    + ") must be finite, with sides of 0 or more");
        }
        this.inPixels = inPixels;
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
    }

    /**
     * An area in fractions of the target's size. Areas that meet leave no gap, whatever that size.
     *
     * @throws IllegalArgumentException if a value is not finite or a side is negative
     */
    public static Area fractions(double left, double top, double width, double height) {
        return new Area(false, left, top, width, height);
    }

    /**
     * An area of a fixed size. A negative {@code left} or {@code top} counts from the right or bottom edge, so
     * {@code pixels(-210, 10, 200, 200)} lies 10 pixels in from the top right corner.
     *
     * @throws IllegalArgumentException if a side is negative
     */
    public static Area pixels(int left, int top, int width, int height) {
        return new Area(true, left, top, width, height);
    }

    /** Its first column in a target of this width. */
    public int left(int targetWidth) {
        return start(left, targetWidth);
    }

    /** Its first row in a target of this height. */
    public int top(int targetHeight) {
        return start(top, targetHeight);
    }

    /** Its columns in a target of this width. */
    public int width(int targetWidth) {
        return length(left, width, targetWidth);
    }

    /** Its rows in a target of this height. */
    public int height(int targetHeight) {
        return length(top, height, targetHeight);
    }

    /** Whether it holds a point, in pixels, of a target of this size. */
    public boolean contains(float x, float y, int targetWidth, int targetHeight) {
        float across = x - left(targetWidth);
        float down = y - top(targetHeight);
        return across >= 0 && across < width(targetWidth) && down >= 0 && down < height(targetHeight);
    }

    private int start(double from, int whole) {
        return inPixels ? (int) from + (from < 0 ? whole : 0) : edge(from, whole);
    }

    private int length(double from, double extent, int whole) {
        return inPixels ? (int) extent : edge(from + extent, whole) - edge(from, whole);
    }

    /** The nudge keeps two sums that differ only by rounding on one side of a half pixel. */
    private static int edge(double fraction, int whole) {
        return (int) Math.floor(fraction * whole + 0.501);
    }

    @Override
    public String toString() {
        return width + "x" + height + " at (" + left + ", " + top + (inPixels ? ") in pixels" : ") in fractions");
    }
}
