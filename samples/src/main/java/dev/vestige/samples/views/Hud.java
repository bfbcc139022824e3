package dev.vestige.samples.views;

import dev.vestige.pipeline.overlay.Overlay;
import dev.vestige.pipeline.view.Area;
import dev.vestige.pipeline.view.View;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.text.Font;
import org.joml.Vector2f;

/** Each figure's score, charge and sight, and the borders of the views, all sized to the picture. */
final class Hud {
    private static final Color INK = Color.srgb(0x101622);
    private static final Color PANEL = INK.withAlpha(0.94f);
    private static final Color EMPTY_BAR = Color.srgb(0x56627A);

    private final Overlay overlay;
    private final View minimap;
    private final StringBuilder line = new StringBuilder();
    private final Vector2f pixel = new Vector2f();
    private Font font = Font.builtIn(1);
    private int width;
    private int height;

    /** The pixels of a margin, in which all else is measured. */
    private int unit;

    Hud(Overlay overlay, View minimap) {
        this.overlay = overlay;
        this.minimap = minimap;
    }

    void resize(int newWidth, int newHeight) {
        if (newWidth != width || newHeight != height) {
            width = newWidth;
            height = newHeight;
            unit = Math.max(1, Math.min(width / 128, height / 72));
            font = Font.builtIn(2 * unit);
            minimap.setArea(Area.pixels(width / 2 - 10 * unit, 2 * unit, 20 * unit, 20 * unit));
        }
    }

    void show(Figure figure, View view, String caption) {
        int left = view.area().left(width);
        int across = view.area().width(width);
        overlay.pushClip(left, 0, across, height);
        if (view.pixelOf(figure.aim, width, height, pixel)) {
            int x = Math.round(pixel.x);
            int y = Math.round(pixel.y);
            overlay.border(x - 3 * unit, y - 3 * unit, 6 * unit, 6 * unit, Math.max(1, unit / 5), Color.WHITE);
        }
        showScore(figure, left == 0 ? 2 * unit : width - 24 * unit, 2 * unit);

        int captionLeft = left + (across - font.width(caption)) / 2;
        overlay.rectangle(captionLeft - 2 * unit, height - 6 * unit, font.width(caption) + 4 * unit, 4 * unit, PANEL);
        overlay.text(font, caption, captionLeft, height - 5.3f * unit, Color.WHITE);
        overlay.popClip();
    }

    private void showScore(Figure figure, int x, int y) {
        line.setLength(0);
        line.append(figure.score).append(figure.score == 1 ? " hit" : " hits");
        overlay.rectangle(x, y, 22 * unit, 7 * unit, PANEL)
                .text(font, figure.name, x + 2 * unit, y + unit, figure.color)
                .text(font, line, x + 20 * unit - font.width(line), y + unit, Color.WHITE)
                .rectangle(x + 2 * unit, y + 4 * unit, 18 * unit, unit, EMPTY_BAR)
                .rectangle(x + 2 * unit, y + 4 * unit, Math.round(18 * unit * figure.charge), unit, figure.color);
    }

    void showBorders() {
        Area map = minimap.area();
        int half = Math.max(1, unit / 5);
        int below = map.top(height) + map.height(height);
        overlay.rectangle(Math.round(width / 2f) - half, 0, 2 * half, map.top(height), INK)
                .rectangle(Math.round(width / 2f) - half, below, 2 * half, height, INK)
                .border(map.left(width), map.top(height), map.width(width), map.height(height), 2 * half, INK);
    }
}
