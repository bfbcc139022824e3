package dev.vestige.benchmarks.compare;

import dev.vestige.assets.Images;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** What a comparison has found: Markdown tables, the ratios against peers, and whether the pictures match. */
final class Results {
    final Chart chart = new Chart();

    private final Map<List<String>, List<List<String>>> tables = new LinkedHashMap<>();
    private boolean allMatch = true;

    /** Adds a row to the table that has this header. */
    void add(List<String> header, String... row) {
        tables.computeIfAbsent(header, first -> new ArrayList<>()).add(List.of(row));
    }

    /** Compares two pictures, and returns the words for a table. */
    String judge(Path expected, Path actual) {
        double share = Blocks.differingShare(Images.load(expected), Images.load(actual));
        boolean match = share <= Blocks.MOST_DIFFERING;
        allMatch &= match;
        return String.format(Locale.ROOT, "%s (%.1f%% of blocks differ)", match ? "match" : "DIFFER", 100 * share);
    }

    boolean allMatch() {
        return allMatch;
    }

    String tables() {
        StringBuilder text = new StringBuilder();
        tables.forEach((header, rows) -> {
            text.append(line(header)).append(line(Collections.nCopies(header.size(), "---")));
            rows.forEach(row -> text.append(line(row)));
            text.append('\n');
        });
        return text.toString();
    }

    private static String line(List<String> cells) {
        return cells.stream()
                .map(cell -> cell.replaceAll("[|<\\[\\\\]", "\\\\$0").replaceAll("\\p{Cntrl}", " "))
                .collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    /** Writes results.md and, if any peer was raced, performance.svg. */
    void save(Path folder, String conditions) throws IOException {
        Files.writeString(folder.resolve("results.md"), conditions + "\n\n" + tables());
        Path picture = folder.resolve("performance.svg");
        if (chart.isEmpty()) {
            Files.deleteIfExists(picture);
        } else {
            Files.writeString(picture, chart.toSvg(conditions));
        }
    }

    static String millis(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }

    static String ratio(double value) {
        return String.format(Locale.ROOT, "%.2fx", value);
    }
}
