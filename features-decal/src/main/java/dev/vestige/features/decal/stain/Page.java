package dev.vestige.features.decal.stain;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A square of one storey's ground at one level of detail, and the stamps that reach it. Its four children have texels of
 * half the size, so the levels are each other's mipmaps. A page exists only where there has been a stain.
 */
final class Page {
    /** Texels across, with a border of one that repeats the neighbours', so that filtering shows no seam. */
    static final int SIDE = 64;

    static final int INNER = SIDE - 2;
    static final int LEVELS = 10;
    static final int STOREYS = 4;

    /** The most texels by which a stamp, grown and padded for filtering, passes its own box. */
    static final int SPREAD = 5;

    /** Heights are stored in steps from a base, which is a multiple of so many steps. */
    static final int BASE_STEPS = 32;

    static final float LEAST_STEP = 0.04f;

    /** A stain of fewer texels has its full size at once. Such a page can list very many, which would be slow to draw again. */
    private static final int SEEN_SPREADING = 4;

    /** A stain this many times smaller than a texel would change it by about one level in 255. */
    private static final int UNSEEN = 10;

    private static final int MOST_GAPS = 16;

    final int id;
    final int storey;
    final int level;
    final int column;
    final int row;
    final double texel;
    final int base;

    /** Oldest first. */
    final List<Stamp> stamps = new ArrayList<>(2);

    final @Nullable Page[] children;

    /** The heights between which its stains and its children's show. */
    float low = Float.POSITIVE_INFINITY;

    float high = Float.NEGATIVE_INFINITY;

    /** When the last of its stains is dry. */
    double dryAt = Double.NEGATIVE_INFINITY;

    /** When the last of its stains has its full size. */
    double grownAt = Double.NEGATIVE_INFINITY;

    /** The latest of the places from which stamps have been taken, or null. */
    @Nullable
    Gap gap;

    /** Texels that must be drawn again by whoever drew the page before the wash with this serial. */
    record Gap(
            long serial, Patch patch, int count, @Nullable Gap earlier) {}

    Page(int id, int level, double texel, int column, int row, Stain first) {
        this.id = id;
        this.level = level;
        this.column = column;
        this.row = row;
        storey = first.storey;
        this.texel = texel;
        base = (int) Math.round(first.y / (heightStep() * BASE_STEPS));
        children = new Page[level == 0 ? 0 : 4];
    }

    /** The first column or row of pages with such texels that a stamp's box reaches with its low edge. */
    static int first(double metres, double texel) {
        return (int) Math.floor((metres / texel - SPREAD - 1) / INNER);
    }

    static int last(double metres, double texel) {
        return (int) Math.floor((metres / texel + SPREAD + 1) / INNER);
    }

    /** Whether a stamp can touch the texels of a page, which need not exist. */
    static boolean reaches(Stamp stamp, double texel, int column, int row) {
        return column >= first(stamp.x - stamp.halfX(), texel)
                && column <= last(stamp.x + stamp.halfX(), texel)
                && row >= first(stamp.z - stamp.halfZ(), texel)
                && row <= last(stamp.z + stamp.halfZ(), texel);
    }

    /** As {@code stainStep} in GLSL. */
    double heightStep() {
        return Math.max(LEAST_STEP, texel / 2);
    }

    /** A world x in texels from its left edge. */
    double across(double x) {
        return x / texel - (double) column * INNER + 1;
    }

    /** A world z in texels from its top edge. */
    double along(double z) {
        return z / texel - (double) row * INNER + 1;
    }

    /** Writes the texels that a stamp can touch, at most, and returns {@code dest}. */
    Patch patchOf(Stamp stamp, Patch dest) {
        return dest.around(
                across(stamp.x), along(stamp.z), stamp.halfX() / texel + SPREAD, stamp.halfZ() / texel + SPREAD);
    }

    void add(Stain stain) {
        low = Math.min(low, stain.y - stain.halfY() - stain.reach);
        high = Math.max(high, stain.y + stain.halfY() + stain.reach);
        if (stain.size * UNSEEN >= texel) {
            stamps.add(stain);
            dryAt = stain.dries() ? Math.max(dryAt, stain.dryAt()) : dryAt;
            grownAt = Math.max(grownAt, grownAt(stain));
        }
    }

    /** When a stain has its full size here. */
    double grownAt(Stain stain) {
        return stain.size >= SEEN_SPREADING * texel ? stain.grownAt() : Double.NEGATIVE_INFINITY;
    }

    /** Drops the stamps that a wash has taken, and notes where they were. */
    void dropGone(Wash wash) {
        Patch lost = new Patch();
        Patch one = new Patch();
        for (Stamp stamp : stamps) {
            if (stamp.gone) {
                lost.include(patchOf(stamp, one));
            }
        }
        stamps.removeIf(stamp -> stamp.gone);
        if (lost.isEmpty()) {
            return;
        }
        if (gap != null && gap.count == MOST_GAPS) {
            lost.include(gapsAfter(0, one));
            gap = null;
        }
        gap = new Gap(wash.serial, lost, gap == null ? 1 : gap.count + 1, gap);
    }

    /** Writes the texels that have lost stamps since a serial, and returns {@code dest}. */
    Patch gapsAfter(long serial, Patch dest) {
        dest.clear();
        for (Gap next = gap; next != null && next.serial > serial; next = next.earlier) {
            dest.include(next.patch);
        }
        return dest;
    }

    /** The index of its first stamp that came after a serial. */
    int firstAfter(long serial) {
        int index = stamps.size();
        while (index > 0 && stamps.get(index - 1).serial > serial) {
            index--;
        }
        return index;
    }
}
