package dev.vestige.assets.internal.font;

import dev.vestige.assets.internal.Limit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A font's kerning: that of the {@code kern} features in {@code GPOS}, or else that of the older {@code kern} table. Once it
 * is made, no look-up can fail. stb's own skips the extension subtables that many fonts use.
 */
final class Kerning {
    private static final int PAIR_ADJUSTMENT = 2;
    private static final int EXTENSION = 9;
    private static final int HORIZONTAL_PAIRS = 1;
    private static final int FIRST_PAIR = 18;
    private static final int PAIR_BYTES = 6;

    private final List<List<PairTable>> lookups = new ArrayList<>();
    private final @Nullable Table oldPairs;
    private long checked;

    Kerning(Directory font) {
        Table gpos = font.find("GPOS");
        if (gpos != null && gpos.u16(6) != 0 && gpos.u16(8) != 0) {
            Table all = gpos.from(gpos.u16(8));
            BitSet wanted = kerningLookups(gpos.from(gpos.u16(6)));
            for (int i = wanted.nextSetBit(0); i >= 0 && i < all.u16(0); i = wanted.nextSetBit(i + 1)) {
                lookups.add(pairTables(all.from(all.u16(2 + 2 * i))));
            }
        }
        Table kern = font.find("kern");
        boolean usable = kern != null && kern.u16(0) == 0 && kern.u16(2) > 0 && kern.u16(8) == HORIZONTAL_PAIRS;
        oldPairs = kern != null && usable && lookups.isEmpty()
                ? kern.need(FIRST_PAIR + (long) PAIR_BYTES * kern.u16(10))
                : null;
    }

    private BitSet kerningLookups(Table features) {
        BitSet wanted = new BitSet();
        for (int i = 0; i < features.u16(0); i++) {
            if (features.tag(2 + 6 * i).equals("kern")) {
                Table feature = features.from(features.u16(6 + 6 * i));
                count(feature.u16(2));
                for (int k = 0; k < feature.u16(2); k++) wanted.set(feature.u16(4 + 2 * k));
            }
        }
        return wanted;
    }

    private List<PairTable> pairTables(Table lookup) {
        List<PairTable> tables = new ArrayList<>();
        count(lookup.u16(4));
        for (int i = 0; i < lookup.u16(4); i++) {
            Table table = lookup.from(lookup.u16(6 + 2 * i));
            boolean extended = lookup.u16(0) == EXTENSION;
            if ((extended ? table.u16(2) : lookup.u16(0)) == PAIR_ADJUSTMENT) {
                PairTable pairs = new PairTable(extended ? table.from(table.u32(4)) : table);
                count(pairs.listCount());
                tables.add(pairs);
            }
        }
        return tables;
    }

    /** Offsets can share their targets, so a small file could otherwise ask for endless work. */
    private void count(int entries) {
        checked += entries;
        Limit.KERNING_LISTS.check(checked);
    }

    /** In the font's units. */
    int between(int left, int right) {
        if (oldPairs != null) {
            long key = (long) left << 16 | right;
            int pair = oldPairs.search(FIRST_PAIR, oldPairs.u16(10), PAIR_BYTES, 4, key);
            return pair >= 0 && oldPairs.u32(pair) == key ? oldPairs.s16(pair + 4) : 0;
        }
        // Scripts often have lookups of their own that repeat the same pairs, so these are not added up.
        for (int i = 0; i < lookups.size(); i++) {
            int value = firstMatch(lookups.get(i), left, right);
            if (value != 0) return value;
        }
        return 0;
    }

    private static int firstMatch(List<PairTable> tables, int left, int right) {
        for (int i = 0; i < tables.size(); i++) {
            int value = tables.get(i).between(left, right);
            if (value != PairTable.NO_MATCH) return value;
        }
        return 0;
    }
}
