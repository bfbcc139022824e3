package dev.vestige.pipeline.internal.resident;

import dev.vestige.rhi.resource.TextureRegion;

/** A few rectangles that cover all that were added. Two are joined if that covers no more, or when room runs out. */
final class Rectangles {
    static final int MOST = 32;

    private final TextureRegion[] regions = new TextureRegion[MOST];
    private int size;

    Rectangles() {
        for (int i = 0; i < MOST; i++) {
            regions[i] = new TextureRegion(0, 0, 0, 0);
        }
    }

    void add(int x, int y, int width, int height) {
        int best = -1;
        long leastWaste = size < MOST ? 1 : Long.MAX_VALUE;
        for (int i = 0; i < size; i++) {
            TextureRegion old = regions[i];
            long joined = (long) span(old.x(), old.width(), x, width) * span(old.y(), old.height(), y, height);
            long waste = joined - (long) old.width() * old.height() - (long) width * height;
            if (waste < leastWaste) {
                leastWaste = waste;
                best = i;
            }
        }
        if (best < 0) {
            regions[size++].rectangle(x, y, width, height);
            return;
        }
        // What the two make is added afresh, since it may take in others too.
        TextureRegion old = regions[best];
        regions[best] = regions[--size];
        regions[size] = old;
        add(
                Math.min(old.x(), x),
                Math.min(old.y(), y),
                span(old.x(), old.width(), x, width),
                span(old.y(), old.height(), y, height));
    }

    private static int span(int start, int length, int otherStart, int otherLength) {
        return Math.max(start + length, otherStart + otherLength) - Math.min(start, otherStart);
    }

    int size() {
        return size;
    }

    TextureRegion get(int index) {
        return regions[index];
    }

    void clear() {
        size = 0;
    }
}
