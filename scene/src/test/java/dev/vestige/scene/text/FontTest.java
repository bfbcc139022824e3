package dev.vestige.scene.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FontTest {
    private final Font font = Font.of(new Blocks(), 10);

    /** Each glyph is an em wide, and a block whose coverage is its code point's low byte. A and V are kerned. */
    private static final class Blocks implements Typeface {
        @Override
        public int glyph(int codePoint) {
            return codePoint;
        }

        @Override
        public float ascent(float size) {
            return 0.8f * size;
        }

        @Override
        public float lineHeight(float size) {
            return 1.2f * size;
        }

        @Override
        public float advance(int glyph, float size) {
            return size;
        }

        @Override
        public float kerning(int left, int right, float size) {
            return left == 'A' && right == 'V' ? -0.3f * size : 0;
        }

        @Override
        public GlyphPicture draw(int glyph, float size) {
            int height = 3 + glyph % 5;
            byte[] coverage = new byte[8 * height];
            Arrays.fill(coverage, (byte) glyph);
            return glyph == ' ' ? GlyphPicture.BLANK : new GlyphPicture(1, -7, 8, height, ByteBuffer.wrap(coverage));
        }
    }

    private List<String> places(String text) {
        List<String> places = new ArrayList<>();
        font.layOut(text, (glyph, x, y) -> places.add(x + "," + y));
        return places;
    }

    private static List<Integer> alphas(Glyph glyph) {
        return IntStream.range(0, glyph.width() * glyph.height())
                .mapToObj(i -> glyph.page().pixel(glyph.x() + i % glyph.width(), glyph.y() + i / glyph.width()) & 0xFF)
                .toList();
    }

    @Test
    void textIsKernedAndBrokenIntoLines() {
        assertThat(places("AVA\r\nV A")).containsExactly("1,1", "8,1", "18,1", "1,13", "21,13");
        assertThat(font.width("AVA\nV")).isEqualTo(27);
        assertThat(font.height("AVA\nV")).isEqualTo(24);
        assertThat(font.width("")).isZero();
    }

    @Test
    void aTabMovesToTheNextStopAndInvisibleCharactersTakeNoRoom() {
        assertThat(places("a\tb\u200D\uFE0F\0c")).containsExactly("1,1", "41,1", "51,1");
    }

    @Test
    void aSurrogatePairIsOneGlyph() {
        assertThat(places(Character.toString(0x1F600))).hasSize(1);
    }

    @Test
    void wrappingBreaksAtSpacesAndOnlyThenWithinWords() {
        assertThat(font.wrap(new StringBuilder("ab c de\nf ghijklmno"), 40)).hasToString("ab c\nde\nf\nghij\nklmn\no");
        assertThat(font.wrap(new StringBuilder("ab"), 1)).hasToString("a\nb");
    }

    @Test
    void glyphsKeepTheirPixelsAsPagesFill() {
        List<Glyph> glyphs = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        IntStream.range(0x4E00, 0x5E00).forEach(text::appendCodePoint);
        font.layOut(text, (glyph, x, y) -> glyphs.add(glyph));
        assertThat(glyphs.stream().map(Glyph::page).distinct()).hasSize(2);
        for (int i = 0; i < text.length(); i++) {
            assertThat(alphas(glyphs.get(i))).containsOnly(i & 0xFF);
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {12, 16, 40})
    void eachCharacterOfTheBuiltInTypefaceLooksLikeNoOther(float size) {
        Font builtIn = Font.builtIn(size);
        StringBuilder text = new StringBuilder("éèêëÉçñßøÅš€→");
        IntStream.rangeClosed('!', '~').forEach(text::appendCodePoint);
        assertThat(text.codePoints()).allMatch(builtIn::has);
        assertThat(builtIn.has('中')).isFalse();
        List<Object> pictures = new ArrayList<>();
        builtIn.layOut(text.append('中'), (glyph, x, y) -> pictures.add(List.of(y, glyph.width(), alphas(glyph))));
        assertThat(pictures).hasSize(text.length()).doesNotHaveDuplicates();
    }

    @Test
    void everyBuiltInGlyphCanBeDrawnAtTheExtremeSizes() {
        Typeface typeface = Typeface.builtIn();
        IntStream.range(0xA1, 0x2200)
                .filter(codePoint -> typeface.glyph(codePoint) != Typeface.MISSING)
                .forEach(glyph -> assertThat(typeface.draw(glyph, 1).width()).isPositive());
        assertThat(typeface.draw('@', Font.MAX_SIZE).width()).isBetween(300, Font.MAX_SIZE);
    }

    @ParameterizedTest
    @ValueSource(floats = {11, 16, 23.5f})
    void theBuiltInTypefacesStemsLieOnWholePixels(float size) {
        List<Integer> alphas = new ArrayList<>();
        Font.builtIn(size)
                .layOut(
                        "H",
                        (glyph, x, y) -> alphas.addAll(alphas(glyph).subList(2 * glyph.width(), 3 * glyph.width())));
        assertThat(alphas).containsOnly(0, 255);
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 513, Float.NaN})
    void aSizeOutOfRangeIsRefused(float size) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Font.builtIn(size))
                .withMessageContaining("1 to 512");
    }
}
