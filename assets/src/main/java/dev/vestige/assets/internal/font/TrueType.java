package dev.vestige.assets.internal.font;

import dev.vestige.assets.internal.Fault;
import dev.vestige.assets.internal.NativeLibrary;
import dev.vestige.scene.text.GlyphPicture;
import dev.vestige.scene.text.Typeface;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import org.joml.Vector2f;
import org.lwjgl.stb.STBTTBitmap;
import org.lwjgl.stb.STBTTFontinfo;
import org.lwjgl.stb.STBTTVertex;
import org.lwjgl.stb.STBTruetype;

/** A TrueType font that has been checked whole, so that nothing fails after it is made. stb draws its glyphs. */
public final class TrueType implements Typeface {
    private static final float FLATNESS_PIXELS = 0.2f;

    private final ByteBuffer file;
    private final STBTTFontinfo info;
    private final CharacterMap characters;
    private final Outlines outlines;
    private final Kerning kerning;
    private final Table advances;
    private final int advanceCount;
    private final int unitsPerEm;
    private final int ascent;
    private final int lineHeight;

    public TrueType(byte[] bytes) {
        file = ByteBuffer.allocateDirect(bytes.length).put(0, bytes);
        Directory font = new Directory(new Table("the file", file));
        Table head = font.get("head");
        unitsPerEm = head.u16(18);
        if (unitsPerEm < 16 || unitsPerEm > 16_384) {
            throw head.fault("unitsPerEm is " + unitsPerEm + ", but must be from 16 to 16384");
        }
        Table hhea = font.get("hhea");
        ascent = hhea.s16(4);
        lineHeight = ascent - hhea.s16(6) + hhea.s16(8);
        advanceCount = hhea.u16(34);
        if (advanceCount == 0) throw hhea.fault("numberOfHMetrics is 0, but must be 1 or more");
        advances = font.get("hmtx").need(4L * advanceCount);
        characters = new CharacterMap(font.get("cmap"));
        outlines = new Outlines(font);
        kerning = new Kerning(font);
        NativeLibrary.STB.require("a font");
        info = STBTTFontinfo.create();
        if (!STBTruetype.stbtt_InitFont(info, file, font.start)) throw new Fault("the font's tables are damaged");
    }

    @Override
    public int glyph(int codePoint) {
        long glyph = characters.glyph(codePoint);
        return outlines.canDraw(glyph) ? (int) glyph : MISSING;
    }

    @Override
    public float ascent(float size) {
        return ascent * size / unitsPerEm;
    }

    @Override
    public float lineHeight(float size) {
        return lineHeight * size / unitsPerEm;
    }

    @Override
    public float advance(int glyph, float size) {
        // The glyphs after the last entry share its advance.
        return advances.u16(4 * Math.min(glyph, advanceCount - 1)) * size / unitsPerEm;
    }

    @Override
    public float kerning(int left, int right, float size) {
        return kerning.between(left, right) * size / unitsPerEm;
    }

    @Override
    public GlyphPicture draw(int glyph, float size) {
        if (!(size > 0 && size <= GlyphPicture.MAX_SIDE)) {
            throw new IllegalArgumentException(
                    "the size is " + size + "; it must be above 0 and at most " + GlyphPicture.MAX_SIDE);
        }
        STBTTVertex.Buffer shape = outlines.canDraw(glyph) ? STBTruetype.stbtt_GetGlyphShape(info, glyph) : null;
        if (shape == null) return GlyphPicture.BLANK;
        try {
            return shape.hasRemaining() ? fill(shape, size / unitsPerEm) : GlyphPicture.BLANK;
        } finally {
            STBTruetype.stbtt_FreeShape(info, shape);
            // stb holds only the addresses of the file and of its own record.
            Reference.reachabilityFence(this);
        }
    }

    /** The box comes from the points, since the one that the file states need not hold them. */
    private static GlyphPicture fill(STBTTVertex.Buffer shape, float scale) {
        Vector2f least = new Vector2f(Float.MAX_VALUE);
        Vector2f most = new Vector2f(-Float.MAX_VALUE);
        for (STBTTVertex vertex : shape) {
            include(vertex.x() * scale, -vertex.y() * scale, least, most);
            if (vertex.type() == STBTruetype.STBTT_vcurve) {
                include(vertex.cx() * scale, -vertex.cy() * scale, least, most);
            }
        }
        most.ceil().sub(least.floor());
        int left = (int) least.x;
        int top = (int) least.y;
        int width = Math.min((int) most.x, GlyphPicture.MAX_SIDE);
        int height = Math.min((int) most.y, GlyphPicture.MAX_SIDE);
        if (width == 0 || height == 0) return GlyphPicture.BLANK;
        ByteBuffer coverage = ByteBuffer.allocateDirect(width * height);
        try (STBTTBitmap bitmap = STBTTBitmap.malloc().set(width, height, width, coverage)) {
            STBTruetype.stbtt_Rasterize(bitmap, FLATNESS_PIXELS, shape, scale, scale, 0, 0, left, top, true);
        }
        return new GlyphPicture(left, top, width, height, coverage);
    }

    private static void include(float x, float y, Vector2f least, Vector2f most) {
        Vector2f point = new Vector2f(x, y);
        least.min(point);
        most.max(point);
    }
}
