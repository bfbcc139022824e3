package dev.vestige.assets.internal.font;

import dev.vestige.assets.internal.Fault;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tables of a font, each known to lie inside the file. */
final class Directory {
    /** Where in the file the font starts. */
    final int start;

    private final Map<String, Table> tables = new HashMap<>();

    Directory(Table file) {
        boolean collection = file.length() >= 4 && file.tag(0).equals("ttcf");
        Table font = file.from(collection ? file.u32(12) : 0);
        start = file.length() - font.length();
        switch (font.length() < 4 ? "" : font.tag(0)) {
            case "\0\1\0\0", "true" -> {}
            case "OTTO" -> throw new Fault("the font has PostScript outlines; use its TrueType (.ttf) version");
            case "wOFF", "wOF2" ->
                throw new Fault("the font is a compressed web font; use its TrueType (.ttf) version");
            default -> throw new Fault("not a TrueType font");
        }
        for (int i = 0; i < font.u16(4); i++) {
            int record = 12 + 16 * i;
            String tag = font.tag(record);
            // Of two with one tag, stb takes the first.
            tables.putIfAbsent(tag, file.part("table '" + tag + "'", font.u32(record + 8), font.u32(record + 12)));
        }
    }

    @Nullable
    Table find(String tag) {
        return tables.get(tag);
    }

    Table get(String tag) {
        Table table = find(tag);
        if (table == null) throw new Fault("the font has no table '" + tag + "'");
        return table;
    }
}
