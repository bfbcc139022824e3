package dev.vestige.scene.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The built-in typeface: the strokes of a round pen, which {@code strokes.txt} lists and explains. */
final class StrokeTypeface implements Typeface {
    static final StrokeTypeface INSTANCE = new StrokeTypeface();

    private static final int DOTLESS_I = 0x131;
    private static final int CEDILLA = 0x327;

    /** How far an accent moves up, from over a small letter to over a capital. */
    private static final int ACCENT_LIFT = 4;

    /** Each character's line of the file, after its name. A glyph's number is its code point. */
    private final Map<Integer, String> designs = new HashMap<>();

    private StrokeTypeface() {
        try (InputStream file = StrokeTypeface.class.getResourceAsStream("strokes.txt")) {
            String text = new String(Objects.requireNonNull(file).readAllBytes(), StandardCharsets.UTF_8);
            for (String line : text.split("\n", -1)) {
                if (!line.isBlank() && !line.startsWith("//")) {
                    int end = line.indexOf(' ');
                    int codePoint = end == 1 ? line.charAt(0) : Integer.parseInt(line, 0, end, 16);
                    designs.put(codePoint, line.substring(end).strip());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException("the built-in typeface could not be read", e);
        }
    }

    @Override
    public int glyph(int codePoint) {
        boolean known = Character.isValidCodePoint(codePoint)
                && Character.getType(codePoint) != Character.NON_SPACING_MARK
                && !parts(codePoint).isEmpty();
        return known ? codePoint : MISSING;
    }

    /** The design of a character, or those of its letter and its accent, or none. */
    private List<Integer> parts(int codePoint) {
        if (designs.containsKey(codePoint)) return List.of(codePoint);
        String apart = Normalizer.normalize(Character.toString(codePoint), Normalizer.Form.NFD);
        if (apart.length() != 2) return List.of();
        int letter = apart.codePointAt(0);
        List<Integer> parts = List.of(letter == 'i' ? DOTLESS_I : letter, apart.codePointAt(1));
        return designs.keySet().containsAll(parts) ? parts : List.of();
    }

    private Strokes design(int codePoint) {
        return Strokes.parse(Objects.requireNonNull(designs.get(codePoint)));
    }

    private Strokes strokes(int glyph) {
        List<Integer> parts = parts(glyph(glyph));
        Strokes letter = design(parts.get(0));
        for (int accent : parts.subList(1, parts.size())) {
            letter = letter.with(design(accent), accent != CEDILLA && letter.isTall() ? ACCENT_LIFT : 0);
        }
        return letter;
    }

    @Override
    public float ascent(float size) {
        return size;
    }

    @Override
    public float lineHeight(float size) {
        return 1.25f * size;
    }

    @Override
    public float advance(int glyph, float size) {
        return new Pen(size).advance(strokes(glyph));
    }

    @Override
    public float kerning(int left, int right, float size) {
        return 0;
    }

    @Override
    public GlyphPicture draw(int glyph, float size) {
        return new Pen(size).draw(strokes(glyph));
    }
}
