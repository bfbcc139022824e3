package dev.vestige.assets.internal;

/** One load's running totals. A small file can name the same data many times, so no single check would do. */
public final class Budget {
    private final long[] spent = new long[Limit.values().length];

    /** Adds to a total, and returns it. */
    public long add(Limit limit, long amount) {
        spent[limit.ordinal()] += amount;
        return spent[limit.ordinal()];
    }
}
