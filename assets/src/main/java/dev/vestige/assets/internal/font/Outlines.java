package dev.vestige.assets.internal.font;

import dev.vestige.assets.internal.Limit;
import java.util.Arrays;
import java.util.BitSet;

/** Checks {@code loca} and {@code glyf}, so that stb reads no byte outside a glyph and does a bounded amount of work. */
final class Outlines {
    private static final int HEADER_BYTES = 10;
    private static final int UNCHECKED = -1;

    // The flags of a point.
    private static final int ON_CURVE = 1;
    private static final int SHORT_X = 2;
    private static final int SHORT_Y = 4;
    private static final int REPEAT = 8;
    private static final int SAME_X = 16;
    private static final int SAME_Y = 32;

    // The flags of a component.
    private static final int WORD_ARGUMENTS = 1;
    private static final int PLACED_BY_OFFSET = 2;
    private static final int SCALE = 8;
    private static final int MORE = 32;
    private static final int TWO_SCALES = 64;
    private static final int MATRIX = 128;

    private final Table loca;
    private final Table glyf;
    private final boolean longOffsets;

    /** Each glyph's points and components, with all that those hold in turn. */
    private final int[] sizes;

    private final int[] depths;
    private final BitSet beyondStb = new BitSet();

    Outlines(Directory font) {
        Table head = font.get("head");
        if (head.u16(50) > 1) throw head.fault("indexToLocFormat is " + head.u16(50) + ", but must be 0 or 1");
        longOffsets = head.u16(50) == 1;
        loca = font.get("loca");
        glyf = font.get("glyf");
        sizes = new int[font.get("maxp").u16(4)];
        depths = new int[sizes.length];
        if (sizes.length == 0) throw font.get("maxp").fault("the font has no glyphs");
        Arrays.fill(sizes, UNCHECKED);
        for (int glyph = 0; glyph < sizes.length; glyph++) {
            if (offset(glyph) > offset(glyph + 1)) throw loca.fault("glyph " + glyph + " ends before it starts");
        }
        for (int glyph = 0; glyph < sizes.length; glyph++) check(glyph, 0);
    }

    boolean canDraw(long glyph) {
        return glyph >= 0 && glyph < sizes.length && !beyondStb.get((int) glyph);
    }

    private long offset(int glyph) {
        return longOffsets ? loca.u32(4 * glyph) : 2L * loca.u16(2 * glyph);
    }

    private void check(int glyph, int depth) {
        Limit.GLYPH_DEPTH.check(depth);
        if (sizes[glyph] == UNCHECKED) {
            Table data = glyf.part("glyph " + glyph, offset(glyph), offset(glyph + 1) - offset(glyph));
            int contours = data.length() == 0 ? 0 : data.need(HEADER_BYTES).s16(0);
            sizes[glyph] = contours == 0
                    ? 0
                    : contours > 0 ? checkPoints(glyph, data, contours) : checkParts(glyph, data, depth);
        }
    }

    private int checkPoints(int glyph, Table data, int contours) {
        int points = 0;
        int lastContour = 0;
        for (int i = 0; i < contours; i++) {
            lastContour = data.u16(HEADER_BYTES + 2 * i) + 1 - points;
            if (lastContour < 1) throw data.fault("contour " + i + " has no points");
            points += lastContour;
        }
        int at = HEADER_BYTES + 2 * contours;
        at += 2 + data.u16(at);
        int coordinateBytes = 0;
        int flags = 0;
        for (int left = points; left > 0; ) {
            flags = data.u8(at++);
            int times = Math.min(left, (flags & REPEAT) == 0 ? 1 : 1 + data.u8(at++));
            coordinateBytes += times * (bytesOf(flags, SHORT_X, SAME_X) + bytesOf(flags, SHORT_Y, SAME_Y));
            left -= times;
        }
        data.need((long) at + coordinateBytes);
        // stb looks at the point after one that starts a contour off the curve, even if there is none.
        beyondStb.set(glyph, lastContour == 1 && (flags & ON_CURVE) == 0);
        return points;
    }

    private static int bytesOf(int flags, int isShort, int isSame) {
        return (flags & isShort) != 0 ? 1 : (flags & isSame) != 0 ? 0 : 2;
    }

    private int checkParts(int glyph, Table data, int depth) {
        int size = 0;
        int at = HEADER_BYTES;
        int flags = MORE;
        while ((flags & MORE) != 0) {
            flags = data.u16(at);
            int part = data.u16(at + 2);
            if (part >= sizes.length) {
                throw data.fault("it uses glyph " + part + ", but the font has " + sizes.length);
            }
            at += (flags & WORD_ARGUMENTS) != 0 ? 8 : 6;
            at += (flags & SCALE) != 0 ? 2 : (flags & TWO_SCALES) != 0 ? 4 : (flags & MATRIX) != 0 ? 8 : 0;
            data.need(at);
            check(part, depth + 1);
            depths[glyph] = Math.max(depths[glyph], depths[part] + 1);
            Limit.GLYPH_DEPTH.check(depths[glyph]);
            size += 1 + sizes[part];
            Limit.GLYPH_POINTS.check(size);
            // stb loses its place in a component that is placed by matching points.
            if ((flags & PLACED_BY_OFFSET) == 0 || beyondStb.get(part)) beyondStb.set(glyph);
        }
        return size;
    }
}
