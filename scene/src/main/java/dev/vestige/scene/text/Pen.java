package dev.vestige.scene.text;

import dev.vestige.scene.text.Strokes.Point;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;

/** Draws the built-in typeface at one size. Upright and level strokes are moved onto whole pixels, to keep them sharp. */
final class Pen {
    private static final float GRID_STEPS_IN_AN_EM = 21;
    private static final int STEPS_IN_A_CURVE = 12;

    private final float scale;
    private final float thickness;
    private final int gap;

    Pen(float size) {
        scale = size / GRID_STEPS_IN_AN_EM;
        thickness = Math.max(1, Math.round(size * 0.085f));
        gap = Math.max(1, Math.round(size * 0.115f));
    }

    float advance(Strokes strokes) {
        return Math.round(strokes.width() * scale) + thickness + gap;
    }

    GlyphPicture draw(Strokes strokes) {
        List<Vector2f> ends = segments(strokes);
        if (ends.isEmpty()) return GlyphPicture.BLANK;
        Vector2f least = new Vector2f(Float.MAX_VALUE);
        Vector2f most = new Vector2f(-Float.MAX_VALUE);
        for (Vector2f end : ends) {
            least.min(end);
            most.max(end);
        }
        int left = before(least.x);
        int top = before(least.y);
        int width = after(most.x) - left;
        int height = after(most.y) - top;
        GlyphPicture picture = new GlyphPicture(left, top, width, height, ByteBuffer.allocate(width * height));
        for (int i = 0; i < ends.size(); i += 2) ink(ends.get(i), ends.get(i + 1), picture);
        return picture;
    }

    /** The two ends of each straight piece, in pixels right of the pen and down from the baseline. */
    private List<Vector2f> segments(Strokes strokes) {
        List<Vector2f> ends = new ArrayList<>();
        for (List<Point> path : strokes.paths()) {
            for (int i = 1; i < path.size(); i++) {
                Vector2f from = place(path.get(i - 1), strokes);
                Vector2f next = place(path.get(i), strokes);
                if (path.get(i).corner()) {
                    curve(from, next, place(path.get(i + 1), strokes), ends);
                } else if (!path.get(i - 1).corner()) {
                    ends.addAll(List.of(from, next));
                }
            }
        }
        return ends;
    }

    private static void curve(Vector2f from, Vector2f corner, Vector2f to, List<Vector2f> ends) {
        Vector2f last = from;
        for (int step = 1; step <= STEPS_IN_A_CURVE; step++) {
            float t = (float) step / STEPS_IN_A_CURVE;
            Vector2f next = from.lerp(corner, t, new Vector2f()).lerp(corner.lerp(to, t, new Vector2f()), t);
            ends.addAll(List.of(last, next));
            last = next;
        }
    }

    private Vector2f place(Point point, Strokes strokes) {
        float x = point.x() * (strokes.width() == 0 ? scale : Math.round(strokes.width() * scale) / strokes.width());
        float right = (strokes.hasStemAt(point.x()) ? Math.round(x) : x) + (gap >> 1);
        return new Vector2f(right + thickness / 2, -Math.round(point.y() * scale) - thickness / 2);
    }

    private void ink(Vector2f from, Vector2f to, GlyphPicture picture) {
        Vector2f along = to.sub(from, new Vector2f());
        float lengthSquared = Math.max(along.lengthSquared(), Float.MIN_NORMAL);
        Vector2f offset = new Vector2f();
        int right = after(Math.max(from.x, to.x));
        int bottom = after(Math.max(from.y, to.y));
        for (int y = before(Math.min(from.y, to.y)); y < bottom; y++) {
            for (int x = before(Math.min(from.x, to.x)); x < right; x++) {
                offset.set(x + 0.5f, y + 0.5f).sub(from);
                float distance = offset.fma(-unit(offset.dot(along) / lengthSquared), along)
                        .length();
                int coverage = Math.round(255 * unit(thickness / 2 + 0.5f - distance));
                int at = (y - picture.top()) * picture.width() + x - picture.left();
                if (coverage > Byte.toUnsignedInt(picture.coverage().get(at))) {
                    picture.coverage().put(at, (byte) coverage);
                }
            }
        }
    }

    private int before(float coordinate) {
        return (int) Math.floor(coordinate - thickness / 2);
    }

    private int after(float coordinate) {
        return (int) Math.ceil(coordinate + thickness / 2);
    }

    private static float unit(float value) {
        return Math.min(Math.max(value, 0), 1);
    }
}
