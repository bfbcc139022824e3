package dev.vestige.features.decal.stain;

/** A rectangle of a page's texels, without its right and bottom edges. It starts empty. */
final class Patch {
    int left;
    int top;
    int right;
    int bottom;

    Patch clear() {
        return set(0, 0, 0, 0);
    }

    Patch whole() {
        return set(0, 0, Page.SIDE, Page.SIDE);
    }

    /** Becomes the page's texels whose centres lie in a box. */
    Patch around(double x, double y, double halfX, double halfY) {
        return set(edge(x - halfX), edge(y - halfY), edge(x + halfX), edge(y + halfY));
    }

    private static int edge(double texels) {
        return Math.max(0, Math.min(Page.SIDE, (int) (texels + 0.5)));
    }

    Patch within(Patch other) {
        return set(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }

    void include(Patch other) {
        if (isEmpty()) {
            set(other.left, other.top, other.right, other.bottom);
        } else if (!other.isEmpty()) {
            set(
                    Math.min(left, other.left),
                    Math.min(top, other.top),
                    Math.max(right, other.right),
                    Math.max(bottom, other.bottom));
        }
    }

    boolean isEmpty() {
        return right <= left || bottom <= top;
    }

    private Patch set(int newLeft, int newTop, int newRight, int newBottom) {
        left = newLeft;
        top = newTop;
        right = newRight;
        bottom = newBottom;
        return this;
    }
}
