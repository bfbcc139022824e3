package dev.vestige.assets.internal.font;

import dev.vestige.scene.text.Typeface;

/** The {@code cmap} table: from Unicode to glyphs. Once it is made, no look-up can fail. */
final class CharacterMap {
    private static final int SEGMENTS = 4;
    private static final int GROUPS = 12;
    private static final int FIRST_END = 14;
    private static final int FIRST_GROUP = 16;
    private static final int GROUP_BYTES = 12;

    private final Table map;
    private final boolean grouped;
    private final int count;

    CharacterMap(Table cmap) {
        map = widestUnicodeMap(cmap);
        grouped = map.u16(0) == GROUPS;
        long entries = grouped ? map.u32(12) : map.u16(6) / 2;
        map.need(16 + entries * (grouped ? GROUP_BYTES : 8));
        count = (int) entries;
    }

    private static Table widestUnicodeMap(Table cmap) {
        Table best = null;
        for (int i = 0; i < cmap.u16(2); i++) {
            int platform = cmap.u16(4 + 8 * i);
            int encoding = cmap.u16(6 + 8 * i);
            Table map = cmap.from(cmap.u32(8 + 8 * i));
            boolean unicode = platform == 0 || (platform == 3 && (encoding == 1 || encoding == 10));
            if (unicode && (map.u16(0) == GROUPS || (map.u16(0) == SEGMENTS && best == null))) best = map;
        }
        if (best == null) throw cmap.fault("it has no Unicode map of format 4 or 12");
        return best;
    }

    /** The number may be beyond the font's glyphs. */
    long glyph(int codePoint) {
        return grouped ? inGroups(codePoint) : inSegments(codePoint);
    }

    private long inGroups(int codePoint) {
        int end = map.search(FIRST_GROUP + 4, count, GROUP_BYTES, 4, codePoint);
        if (end < 0 || codePoint < map.u32(end - 4)) return Typeface.MISSING;
        return map.u32(end + 4) + codePoint - map.u32(end - 4);
    }

    /** Four arrays follow one another: the segments' ends, starts, deltas, and offsets to lists of glyphs. */
    private int inSegments(int codePoint) {
        int end = map.search(FIRST_END, count, 2, 2, codePoint);
        int start = end + 2 + 2 * count;
        if (end < 0 || codePoint < map.u16(start)) return Typeface.MISSING;
        int delta = map.u16(start + 2 * count);
        int offset = start + 4 * count;
        if (map.u16(offset) == 0) return (codePoint + delta) & 0xFFFF;
        int listed = offset + map.u16(offset) + 2 * (codePoint - map.u16(start));
        // Sound fonts too point their last segment past the end.
        if (listed + 2 > map.length() || map.u16(listed) == 0) return Typeface.MISSING;
        return (map.u16(listed) + delta) & 0xFFFF;
    }
}
