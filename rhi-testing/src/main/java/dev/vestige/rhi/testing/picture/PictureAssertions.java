package dev.vestige.rhi.testing.picture;

import java.nio.file.Path;
import java.util.Locale;

/**
 * Asserts that pictures match. A failure saves what it saw in the folder that the {@code vestige.pictures} property names,
 * by default {@code target/pictures}.
 */
public final class PictureAssertions {
    private PictureAssertions() {}

    /**
     * Fails unless the pictures have one size and are within the tolerance. It then saves {@code NAME-expected.png},
     * {@code NAME-actual.png} and, for equal sizes, {@code NAME-difference.png}, in which the pixels at fault are red.
     *
     * @param name tells this comparison's files from the others'; all but letters, digits, dots and dashes become {@code _}
     */
    public static void assertMatches(String name, Picture expected, Picture actual, Tolerance tolerance) {
        if (tolerance.accepts(expected, actual)) {
            return;
        }
        String files = save(name, "expected", expected) + save(name, "actual", actual);
        if (expected.width() != actual.width() || expected.height() != actual.height()) {
            throw new AssertionError("picture '" + name + "' is " + actual.width() + "x" + actual.height()
                    + ", but should be " + expected.width() + "x" + expected.height() + files);
        }
        Difference difference = new Difference(expected, actual);
        throw new AssertionError(String.format(
                Locale.ROOT,
                "picture '%s': %.3g%% of the pixels are off by more than %d levels, where %.3g%% may be; the worst by %s%s%s",
                name,
                100 * difference.shareBeyond(tolerance.levels()),
                tolerance.levels(),
                100 * tolerance.share(),
                difference.describeWorst(),
                files,
                save(name, "difference", difference.toPicture(tolerance.levels()))));
    }

    private static String save(String name, String role, Picture picture) {
        Path file = Path.of(System.getProperty("vestige.pictures", "target/pictures"))
                .resolve(name.replaceAll("[^A-Za-z0-9.-]", "_") + "-" + role + ".png")
                .toAbsolutePath();
        picture.write(file);
        return "\n  " + role + ": " + file;
    }
}
