package dev.vestige.assets.internal.font;

/** A pair adjustment subtable of {@code GPOS}: lists of pairs (format 1), or a matrix of classes of glyphs (format 2). */
final class PairTable {
    static final int NO_MATCH = Integer.MIN_VALUE;

    private static final int X_ADVANCE = 4;
    private static final int FIRST_LIST = 10;
    private static final int MATRIX = 16;
    private static final int RANGE_BYTES = 6;

    private final Table table;
    private final boolean listed;
    private final int coverage;
    private final int valueBytes;

    PairTable(Table table) {
        this.table = table;
        listed = isFormatOne(0);
        coverage = table.u16(2);
        valueBytes = 2 * (Integer.bitCount(table.u16(4)) + Integer.bitCount(table.u16(6)));
        needArray(coverage + 2, isFormatOne(coverage) ? 2 : RANGE_BYTES);
        for (int i = 0; i < listCount(); i++) needArray(table.u16(FIRST_LIST + 2 * i), 2 + valueBytes);
        if (!listed) {
            needClasses(table.u16(8));
            needClasses(table.u16(10));
            table.need(MATRIX + (long) valueBytes * table.u16(12) * table.u16(14));
        }
    }

    int listCount() {
        return listed ? table.u16(8) : 0;
    }

    private boolean isFormatOne(int at) {
        int format = table.u16(at);
        if (format != 1 && format != 2) throw table.fault("a kerning subtable's format is " + format + ", not 1 or 2");
        return format == 1;
    }

    private void needArray(int countAt, int stride) {
        table.need(countAt + 2 + (long) stride * table.u16(countAt));
    }

    private void needClasses(int at) {
        if (at != 0) needArray(at + (isFormatOne(at) ? 4 : 2), isFormatOne(at) ? 2 : RANGE_BYTES);
    }

    /** What is added to the left glyph's advance, or {@link #NO_MATCH}. */
    int between(int left, int right) {
        int index = coverageIndex(left);
        if (index < 0) return NO_MATCH;
        if (listed) {
            int pair = index < listCount() ? find(table.u16(FIRST_LIST + 2 * index), 2 + valueBytes, right) : -1;
            return pair < 0 ? NO_MATCH : advanceAt(pair + 2);
        }
        int row = classOf(table.u16(8), left);
        int column = classOf(table.u16(10), right);
        if (row >= table.u16(12) || column >= table.u16(14)) return NO_MATCH;
        return advanceAt(MATRIX + valueBytes * (row * table.u16(14) + column));
    }

    /** A value has a field for each bit that is set in its format. */
    private int advanceAt(int value) {
        int format = table.u16(4);
        return (format & X_ADVANCE) == 0 ? 0 : table.s16(value + 2 * Integer.bitCount(format & (X_ADVANCE - 1)));
    }

    private int coverageIndex(int glyph) {
        if (isFormatOne(coverage)) {
            int at = find(coverage + 2, 2, glyph);
            return at < 0 ? -1 : (at - coverage - 4) / 2;
        }
        int range = findRange(coverage + 2, glyph);
        return range < 0 ? -1 : table.u16(range + 4) + glyph - table.u16(range);
    }

    private int classOf(int classes, int glyph) {
        if (classes == 0) return 0;
        if (isFormatOne(classes)) {
            int index = glyph - table.u16(classes + 2);
            return index >= 0 && index < table.u16(classes + 4) ? table.u16(classes + 6 + 2 * index) : 0;
        }
        int range = findRange(classes + 2, glyph);
        return range < 0 ? 0 : table.u16(range + 4);
    }

    /** The offset of a glyph's record in an array that follows its count, or -1. */
    private int find(int countAt, int stride, int glyph) {
        int at = table.search(countAt + 2, table.u16(countAt), stride, 2, glyph);
        return at >= 0 && table.u16(at) == glyph ? at : -1;
    }

    /** The offset of the record (first, last, value) that spans a glyph, or -1. */
    private int findRange(int countAt, int glyph) {
        int last = table.search(countAt + 4, table.u16(countAt), RANGE_BYTES, 2, glyph);
        return last >= 0 && table.u16(last - 2) <= glyph ? last - 2 : -1;
    }
}
