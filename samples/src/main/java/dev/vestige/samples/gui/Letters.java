package dev.vestige.samples.gui;

import static org.lwjgl.system.MemoryUtil.memGetByte;
import static org.lwjgl.system.MemoryUtil.memPutFloat;

import dev.vestige.scene.material.Image;
import dev.vestige.scene.text.Font;
import dev.vestige.scene.text.Glyph;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.lwjgl.nuklear.NkUserFont;
import org.lwjgl.nuklear.NkUserFontGlyph;

/** The built-in font's ASCII, as Nuklear asks for it. */
final class Letters implements AutoCloseable {
    /** The number by which Nuklear's draw commands name {@link #page}. */
    static final int PAGE = 1;

    private static final int ASCII = 128;

    final NkUserFont font = NkUserFont.calloc();
    final Image page;

    private final float[] advances = new float[ASCII];

    /** For each character, the floats of its {@code nk_user_font_glyph}. */
    private final float[][] glyphs = new float[ASCII][NkUserFontGlyph.SIZEOF / Float.BYTES];

    Letters(float size) {
        Font source = Font.builtIn(size);
        Set<Image> pages = new HashSet<>();
        for (char letter = ' '; letter <= '~'; letter++) {
            String text = String.valueOf(letter);
            float[] fields = glyphs[letter];
            advances[letter] = source.width(text);
            source.layOut(text, (glyph, x, y) -> {
                pages.add(glyph.page());
                describe(glyph, x, y, fields);
            });
            fields[NkUserFontGlyph.XADVANCE / Float.BYTES] = advances[letter];
        }
        if (pages.size() != 1) throw new IllegalStateException("ASCII takes " + pages.size() + " of a font's pages");
        page = pages.iterator().next();
        font.height(source.lineHeight())
                .width((user, height, text, length) -> width(text, length))
                .query((user, height, glyph, letter, next) -> write(letter, glyph))
                .texture(handle -> handle.id(PAGE));
    }

    private static void describe(Glyph glyph, int x, int y, float[] dest) {
        float side = glyph.page().width();
        int uv = NkUserFontGlyph.UV / Float.BYTES;
        dest[uv] = glyph.x() / side;
        dest[uv + 1] = glyph.y() / side;
        dest[uv + 2] = (glyph.x() + glyph.width()) / side;
        dest[uv + 3] = (glyph.y() + glyph.height()) / side;
        dest[NkUserFontGlyph.OFFSET / Float.BYTES] = x;
        dest[NkUserFontGlyph.OFFSET / Float.BYTES + 1] = y;
        dest[NkUserFontGlyph.WIDTH / Float.BYTES] = glyph.width();
        dest[NkUserFontGlyph.HEIGHT / Float.BYTES] = glyph.height();
    }

    private float width(long text, int length) {
        float sum = 0;
        for (int i = 0; i < length; i++) sum += advances[memGetByte(text + i) & (ASCII - 1)];
        return sum;
    }

    private void write(int letter, long glyph) {
        float[] fields = glyphs[letter & (ASCII - 1)];
        for (int i = 0; i < fields.length; i++) memPutFloat(glyph + (long) i * Float.BYTES, fields[i]);
    }

    @Override
    public void close() {
        Objects.requireNonNull(font.width()).free();
        Objects.requireNonNull(font.query()).free();
        font.free();
    }
}
