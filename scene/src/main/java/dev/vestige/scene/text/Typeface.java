package dev.vestige.scene.text;

/**
 * The shapes of letters, at any size. A {@link Font} sets text in one. A size is the height of the em in pixels, as in
 * CSS, and results are in pixels. A typeface never changes, and any thread may use it.
 */
public interface Typeface {
    /** The glyph that stands for every character which a typeface lacks. */
    int MISSING = 0;

    /** Returns the typeface that needs no file: ASCII, the common accented Latin letters and a few signs. */
    static Typeface builtIn() {
        return StrokeTypeface.INSTANCE;
    }

    /** Returns the number of a character's glyph, or {@link #MISSING}. */
    int glyph(int codePoint);

    /** Returns how far a line reaches above its baseline. */
    float ascent(float size);

    /** Returns the distance from one baseline to the next. */
    float lineHeight(float size);

    /** Returns how far a glyph moves the pen. */
    float advance(int glyph, float size);

    /** Returns what is added to the advance between two glyphs; most often nothing, or less. */
    float kerning(int left, int right, float size);

    /** Draws a glyph. */
    GlyphPicture draw(int glyph, float size);
}
