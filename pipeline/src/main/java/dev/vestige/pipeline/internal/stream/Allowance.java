package dev.vestige.pipeline.internal.stream;

/** What is left for streaming in one frame. */
final class Allowance {
    /** Making a buffer or a texture costs time however small it is, so bytes alone do not bound a frame's work. */
    private static final int ITEMS = 128;

    private long bytes;
    private int items;

    void renew(long budget) {
        bytes = budget;
        items = ITEMS;
    }

    long bytes() {
        return bytes;
    }

    void spend(long spent) {
        bytes -= spent;
    }

    /** Returns whether another mesh or image may be started, and counts it if so. */
    boolean takeItem() {
        return bytes > 0 && items-- > 0;
    }
}
