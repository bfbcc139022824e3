package dev.vestige.benchmarks.compare;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Ratios against peers, in titled panels: bars that start at 1x on one logarithmic scale. */
public final class Chart {
    private static final int COLUMNS = 2;
    private static final int MARGIN = 24;
    private static final int PANEL_WIDTH = 440;
    private static final int LABEL_WIDTH = 130;
    private static final int AXIS_WIDTH = 250;
    private static final int HEAD_HEIGHT = 80;
    private static final int TITLE_HEIGHT = 26;
    private static final int TICKS_HEIGHT = 36;
    private static final int ROW_HEIGHT = 30;
    private static final int BAR_HEIGHT = 12;
    private static final int LONGEST_LABEL = 18;
    private static final int MOST_TICKS = 8;

    private static final String INK = "#1f2933";
    private static final String FAINT_INK = "#616e7c";
    private static final String GRID = "#e4e7eb";
    private static final String FASTER = "#1f6fb2";
    private static final String SAME_WORK = "#9cc4e4";
    private static final String SLOWER = "#d9730d";
    private static final String SLOWER_SAME_WORK = "#f0c39b";

    private final Map<String, List<Row>> panels = new LinkedHashMap<>();

    /** The ends of the scale, as powers of two. */
    private int lowest;

    private int highest = 1;

    private record Row(String label, double ratio, @Nullable Double sameWork) {}

    /**
     * Adds a row to the panel that has this title.
     *
     * @param ratio the peer's time over Vestige's
     * @param sameWork the ratio when Vestige saves none of the peer's work, or null if it saves none anyway
     * @throws IllegalArgumentException if a ratio is not a finite number above 0
     */
    public void add(String panel, String label, double ratio, @Nullable Double sameWork) {
        widenTo(ratio);
        if (sameWork != null) widenTo(sameWork);
        panels.computeIfAbsent(panel, first -> new ArrayList<>()).add(new Row(label, ratio, sameWork));
    }

    private void widenTo(double ratio) {
        if (!Double.isFinite(log2(ratio))) throw new IllegalArgumentException("a ratio of " + ratio + " has no bar");
        lowest = Math.min(lowest, (int) Math.floor(log2(ratio)));
        highest = Math.max(highest, (int) Math.ceil(log2(ratio)));
    }

    boolean isEmpty() {
        return panels.isEmpty();
    }

    /** Draws it, with a line that says what the figures were taken on. */
    public String toSvg(String conditions) {
        List<Map.Entry<String, List<Row>>> all = List.copyOf(panels.entrySet());
        Svg svg = new Svg();
        svg.text(MARGIN, 32, "How many times as fast as jMonkeyEngine, or the engine named", INK, 17, "start");
        svg.text(MARGIN, 54, conditions, FAINT_INK, 12, "start");
        int top = HEAD_HEIGHT;
        for (int first = 0; first < all.size(); first += COLUMNS) {
            List<Map.Entry<String, List<Row>>> band = all.subList(first, Math.min(first + COLUMNS, all.size()));
            int rows = 0;
            for (int column = 0; column < band.size(); column++) {
                Map.Entry<String, List<Row>> panel = band.get(column);
                drawPanel(svg, MARGIN + column * PANEL_WIDTH, top, panel.getKey(), panel.getValue());
                rows = Math.max(rows, panel.getValue().size());
            }
            top += TITLE_HEIGHT + rows * ROW_HEIGHT + TICKS_HEIGHT;
        }
        drawKey(svg, 0, top, FASTER, "Vestige's defaults");
        drawKey(svg, 150, top, SAME_WORK, "the very same work: no levels of detail or cached shadows");
        drawKey(svg, 540, top, SLOWER, "slower than the peer");
        return svg.document(2 * MARGIN + COLUMNS * PANEL_WIDTH, top + BAR_HEIGHT + MARGIN);
    }

    private static void drawKey(Svg svg, int x, int y, String colour, String meaning) {
        svg.rectangle(MARGIN + x, y, BAR_HEIGHT, BAR_HEIGHT, colour);
        svg.text(MARGIN + x + BAR_HEIGHT + 6, y + BAR_HEIGHT - 2, meaning, FAINT_INK, 12, "start");
    }

    private void drawPanel(Svg svg, int left, int top, String title, List<Row> rows) {
        int axis = left + LABEL_WIDTH;
        int first = top + TITLE_HEIGHT;
        int height = rows.size() * ROW_HEIGHT;
        svg.text(left, top + 14, title, INK, 14, "start");
        int step = (highest - lowest) / MOST_TICKS + 1;
        for (int power = lowest / step * step; power <= highest; power += step) {
            double tick = Math.pow(2, power);
            svg.rectangle(axis + along(tick) - 0.5, first, 1, height, power == 0 ? FAINT_INK : GRID);
            String name = (power < 0 ? "1/" : "") + (1L << Math.abs(power)) + "×";
            svg.text(axis + along(tick), first + height + 14, name, FAINT_INK, 11, "middle");
        }
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            double middle = first + (i + 0.5) * ROW_HEIGHT;
            svg.text(axis - 10, middle + 4, shortened(row.label()), INK, 12, "end");
            Double sameWork = row.sameWork();
            drawBar(svg, axis, middle - (sameWork == null ? BAR_HEIGHT / 2 : BAR_HEIGHT), row.ratio(), false);
            if (sameWork != null) drawBar(svg, axis, middle, sameWork, true);
        }
    }

    private void drawBar(Svg svg, int axis, double top, double ratio, boolean pale) {
        double from = along(Math.min(ratio, 1));
        double to = along(Math.max(ratio, 1));
        String faster = pale ? SAME_WORK : FASTER;
        String slower = pale ? SLOWER_SAME_WORK : SLOWER;
        svg.rectangle(axis + from, top, to - from, BAR_HEIGHT, ratio < 1 ? slower : faster);
        String figure = String.format(Locale.ROOT, ratio < 2 ? "%.2f×" : "%.1f×", ratio);
        svg.text(axis + to + 5, top + BAR_HEIGHT - 2, figure, pale ? FAINT_INK : INK, 11, "start");
    }

    private double along(double ratio) {
        return AXIS_WIDTH * (log2(ratio) - lowest) / (highest - lowest);
    }

    private static double log2(double value) {
        return Math.log(value) / Math.log(2);
    }

    private static String shortened(String label) {
        if (label.codePointCount(0, label.length()) <= LONGEST_LABEL) return label;
        return label.substring(0, label.offsetByCodePoints(0, LONGEST_LABEL - 2)) + "…";
    }
}
