package dev.vestige.rhi.testing.picture;

import static dev.vestige.rhi.testing.picture.PictureAssertions.assertMatches;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureAssertionsTest {
    private static final Picture GREYS = row(0x101010FF, 0x202020FF, 0x303030FF, 0x404040FF);

    @TempDir
    Path folder;

    @BeforeEach
    void saveInTheFolder() {
        System.setProperty("vestige.pictures", folder.toString());
    }

    @AfterEach
    void restore() {
        System.clearProperty("vestige.pictures");
    }

    @Test
    void acceptsDifferencesUpToTheToleranceAndSavesNothing() {
        assertMatches("near", GREYS, row(0x121010FF, 0x201E20FF, 0x303030FF, 0xFF0000FF), new Tolerance(2, 0.25));
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void refusesOneLevelOrOnePixelTooMany() {
        assertThat(new Tolerance(2, 0).accepts(GREYS, row(0x101010FC, 0x202020FF, 0x303030FF, 0x404040FF)))
                .isFalse();
        assertThat(new Tolerance(2, 0.25).accepts(GREYS, row(0, 0, 0x303030FF, 0x404040FF)))
                .isFalse();
    }

    @Test
    void savesBothPicturesAndMarksThePixelsAtFault() {
        Picture actual = row(0x101010FF, 0x202020FF, 0x303090FF, 0x404040FF);
        assertThatThrownBy(() -> assertMatches("../fox/run", GREYS, actual, Tolerance.EXACT))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("25.0% of the pixels", "the worst by 96 at (2, 0)", folder.toString());
        assertThat(pixels(".._fox_run-expected.png")).isEqualTo(pixels(GREYS));
        assertThat(pixels(".._fox_run-actual.png")).isEqualTo(pixels(actual));
        assertThat(pixels(".._fox_run-difference.png")).containsExactly(0xFF, 0xFF, 0xFF0000FF, 0xFF);
    }

    @Test
    void refusesAnotherSize() {
        assertThatThrownBy(() -> assertMatches("fox", GREYS, row(0), new Tolerance(255, 1)))
                .hasMessageContaining("is 1x1, but should be 4x1");
    }

    @Test
    void keepsTranslucentBytesThroughAFile() {
        row(0x11223344, 0xFFEEDD00).write(folder.resolve("new/clear.png"));
        assertThat(pixels("new/clear.png")).containsExactly(0x11223344, 0xFFEEDD00);
    }

    @Test
    void readsGreyFilesWithoutBrighteningThem() throws IOException {
        BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSample(0, 0, 0, 0x40);
        ImageIO.write(grey, "png", folder.resolve("grey.png").toFile());
        assertThat(pixels("grey.png")).containsExactly(0x404040FF);
    }

    @Test
    void namesAFileThatIsNoPicture() throws IOException {
        Path text = Files.writeString(folder.resolve("notes.png"), "not a picture");
        assertThatThrownBy(() -> Picture.read(text))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("notes.png");
    }

    private static Picture row(int... rgba) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * rgba.length);
        bytes.asIntBuffer().put(rgba);
        return Picture.of(rgba.length, 1, bytes);
    }

    private int[] pixels(String file) {
        return pixels(Picture.read(folder.resolve(file)));
    }

    private static int[] pixels(Picture row) {
        return IntStream.range(0, row.width()).map(x -> row.rgba(x, 0)).toArray();
    }
}
