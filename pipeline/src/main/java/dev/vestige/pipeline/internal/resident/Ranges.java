package dev.vestige.pipeline.internal.resident;

import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Hands out runs of consecutive integers from 0: the smallest gap that fits, or else from the end. */
final class Ranges {
    private final NavigableMap<Integer, Integer> gapLengthAt = new TreeMap<>();
    private final NavigableSet<Long> gapsByLength = new TreeSet<>();
    private int end;

    /** A number above all that is in use. */
    int end() {
        return end;
    }

    /** Whether a run would fit a gap, and so leave the end where it is. */
    boolean hasGap(long length) {
        return length <= end && gapsByLength.ceiling(length << 32) != null;
    }

    /** The start of a new run, or -1 if it would pass the limit. */
    int take(long length, int limit) {
        Long gap = length > limit ? null : gapsByLength.ceiling(length << 32);
        if (gap == null) {
            if (end + length > limit) {
                return -1;
            }
            end += (int) length;
            return end - (int) length;
        }
        int start = gap.intValue();
        int left = removeGap(start) - (int) length;
        if (left > 0) {
            addGap(start + (int) length, left);
        }
        return start;
    }

    /** Gives a run back, and joins it to the gaps beside it. */
    void give(int start, int length) {
        int from = start;
        int to = start + length + removeGap(start + length);
        Map.Entry<Integer, Integer> before = gapLengthAt.lowerEntry(start);
        if (before != null && before.getKey() + before.getValue() == start) {
            from -= removeGap(before.getKey());
        }
        if (to == end) {
            end = from;
        } else {
            addGap(from, to - from);
        }
    }

    private void addGap(int start, int length) {
        gapLengthAt.put(start, length);
        gapsByLength.add((long) length << 32 | start);
    }

    /** Returns the length of the gap that started here, or 0 if none did. */
    private int removeGap(int start) {
        Integer length = gapLengthAt.remove(start);
        if (length == null) {
            return 0;
        }
        gapsByLength.remove((long) length << 32 | start);
        return length;
    }
}
