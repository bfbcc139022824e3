package dev.vestige.scene.text;

import dev.vestige.scene.material.EditableImage;
import dev.vestige.scene.material.Image;
import org.jspecify.annotations.Nullable;

/** Packs glyphs into rows of an image. A glyph never moves: when a page is full, the next glyphs go on a larger one. */
final class Atlas {
    private static final int EMS_ACROSS_THE_FIRST_PAGE = 16;
    private static final int CLEAR_WHITE = 0xFFFFFF00;

    private @Nullable EditableImage page;
    private int nextSide;
    private int x;
    private int y;
    private int rowHeight;

    Atlas(float fontSize) {
        nextSide = (int) (EMS_ACROSS_THE_FIRST_PAGE * fontSize);
    }

    Glyph add(GlyphPicture picture) {
        int width = picture.width();
        int height = picture.height();
        int[] rgba = new int[width * height];
        for (int i = 0; i < rgba.length; i++) {
            rgba[i] = CLEAR_WHITE | Byte.toUnsignedInt(picture.coverage().get(i));
        }
        Image holder = makeRoom(width, height).set(x, y, width, height, rgba);
        Glyph glyph = new Glyph(holder, x, y, width, height, picture.left(), picture.top());
        x += width;
        rowHeight = Math.max(rowHeight, height);
        return glyph;
    }

    private EditableImage makeRoom(int width, int height) {
        if (page != null && x + width > page.width()) startRow(y + rowHeight);
        if (page == null || width > page.width() || y + height > page.height()) {
            int side = Math.max(Math.min(nextSide, GlyphPicture.MAX_SIDE), Math.max(width, height));
            page = Image.editable(side, side);
            nextSide = 4 * side;
            startRow(0);
        }
        return page;
    }

    private void startRow(int top) {
        x = 0;
        y = top;
        rowHeight = 0;
    }
}
