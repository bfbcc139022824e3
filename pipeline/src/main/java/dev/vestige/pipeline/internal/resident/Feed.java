package dev.vestige.pipeline.internal.resident;

import java.util.BitSet;

/** Tracks which elements of an array the device lacks: those past the point that filling has reached, and edited ones. */
abstract class Feed {
    /** Edits that are no further apart go in one write, which is cheaper than two. */
    private static final int GAP_BYTES = 256;

    private final int size;
    private final int elementBytes;
    private final int mostAtOnce;
    private final BitSet edits;
    private int filled;

    /** Takes the number of elements, and the most bytes that one {@link #send} may be asked for. */
    Feed(int size, int elementBytes, int mostBytes, boolean editable) {
        this.size = size;
        this.elementBytes = elementBytes;
        mostAtOnce = mostBytes / elementBytes;
        edits = new BitSet(editable ? size : 0);
    }

    /** Uploads a run of elements. */
    abstract void send(int first, int count);

    /** Sends as many more elements as a budget allows, and returns their bytes. */
    final long fill(long budget) {
        int count = (int) Math.min(size - filled, budget / elementBytes);
        sendAll(filled, filled + count);
        filled += count;
        return (long) count * elementBytes;
    }

    final boolean isWhole() {
        return filled == size;
    }

    /** Notes an edit. Filling will take care of the part that it has yet to reach. */
    final void edit(int first, int count) {
        if (first < filled) {
            edits.set(first, Math.min(first + count, filled));
        }
    }

    final void sendEdits() {
        int next = edits.nextSetBit(0);
        while (next >= 0) {
            int first = next;
            int end;
            do {
                end = edits.nextClearBit(next);
                next = edits.nextSetBit(end);
            } while (next >= 0 && next - end <= GAP_BYTES / elementBytes);
            sendAll(first, end);
        }
        edits.clear();
    }

    private void sendAll(int first, int end) {
        while (first < end) {
            int count = Math.min(end - first, mostAtOnce);
            send(first, count);
            first += count;
        }
    }
}
