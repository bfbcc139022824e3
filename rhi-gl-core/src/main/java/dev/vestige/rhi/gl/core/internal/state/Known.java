package dev.vestige.rhi.gl.core.internal.state;

import java.util.Arrays;

/** What the driver was last told of one piece of state, or of one at each index. It starts unknown, not at GL's default. */
final class Known {
    private static final long UNKNOWN = Long.MIN_VALUE;

    private final Tally tally;
    private final long[] values;

    Known(Tally tally) {
        this(tally, 1);
    }

    Known(Tally tally, int indices) {
        this.tally = tally;
        values = new long[2 * indices];
        forget();
        tally.add(this);
    }

    static long pair(int high, int low) {
        return (long) high << Integer.SIZE | Integer.toUnsignedLong(low);
    }

    /** Notes a value, and tells whether it must be sent. */
    boolean change(long value) {
        return change(0, value, 0);
    }

    boolean change(int index, long value) {
        return change(index, value, 0);
    }

    boolean change(int index, long first, long second) {
        boolean differs = values[2 * index] != first || values[2 * index + 1] != second;
        values[2 * index] = first;
        values[2 * index + 1] = second;
        return tally.send(differs);
    }

    void forget() {
        Arrays.fill(values, UNKNOWN);
    }
}
