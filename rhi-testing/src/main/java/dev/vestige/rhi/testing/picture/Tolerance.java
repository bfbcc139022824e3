package dev.vestige.rhi.testing.picture;

/**
 * How far two pictures may differ.
 *
 * @param levels how far each channel, alpha included, may be off: from 0 to 255
 * @param share the fraction of the pixels that may be off by more: from 0 to 1
 */
public record Tolerance(int levels, double share) {
    /** Every byte is equal. */
    public static final Tolerance EXACT = new Tolerance(0, 0);

    /** Refuses values outside their ranges with an {@link IllegalArgumentException}. */
    public Tolerance {
        if (levels < 0 || levels > 255 || !(share >= 0 && share <= 1)) {
            throw new IllegalArgumentException(
                    "a tolerance has 0 to 255 levels and a share from 0 to 1, but got " + levels + " and " + share);
        }
    }

    /** Whether the pictures have one size and differ by no more than this. */
    public boolean accepts(Picture expected, Picture actual) {
        return expected.width() == actual.width()
                && expected.height() == actual.height()
                && new Difference(expected, actual).shareBeyond(levels) <= share;
    }
}
