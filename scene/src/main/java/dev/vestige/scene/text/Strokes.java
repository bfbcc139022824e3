package dev.vestige.scene.text;

import java.util.ArrayList;
import java.util.List;

/**
 * A glyph of the built-in typeface, on the grid that {@code strokes.txt} describes.
 *
 * @param width the distance between the pen's leftmost and rightmost places
 * @param paths each stroke's points
 */
record Strokes(float width, List<List<Point>> paths) {
    private static final int SMALL_LETTER_HEIGHT = 10;

    /** A point that a stroke passes through, or a corner that it curves around. */
    record Point(float x, float y, boolean corner) {}

    static Strokes parse(String design) {
        String[] fields = design.split(";", -1);
        List<List<Point>> paths = new ArrayList<>();
        for (int i = 1; i < fields.length; i++) {
            List<Point> path = new ArrayList<>();
            for (String point : fields[i].strip().split(" ", -1)) {
                boolean corner = point.startsWith("~");
                String[] xy = point.substring(corner ? 1 : 0).split(",", -1);
                path.add(new Point(Float.parseFloat(xy[0]), Float.parseFloat(xy[1]), corner));
            }
            paths.add(path);
        }
        return new Strokes(Float.parseFloat(fields[0]), paths);
    }

    /** Adds an accent, centred and raised. */
    Strokes with(Strokes accent, float lift) {
        List<List<Point>> all = new ArrayList<>(paths);
        for (List<Point> path : accent.paths) {
            List<Point> moved = new ArrayList<>();
            for (Point point : path) {
                moved.add(new Point(point.x + (width - accent.width) / 2, point.y + lift, point.corner));
            }
            all.add(moved);
        }
        return new Strokes(width, all);
    }

    boolean isTall() {
        for (List<Point> path : paths) {
            for (Point point : path) {
                if (point.y > SMALL_LETTER_HEIGHT) return true;
            }
        }
        return false;
    }

    /** Whether a stroke runs straight up, or makes a dot, at this distance from the left. */
    boolean hasStemAt(float x) {
        for (List<Point> path : paths) {
            for (int i = 1; i < path.size(); i++) {
                if (path.get(i - 1).x == x && path.get(i).x == x) return true;
            }
        }
        return false;
    }
}
