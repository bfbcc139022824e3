package dev.vestige.assets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.AfterFailureMode;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import net.jqwik.api.Tuple;
import net.jqwik.api.statistics.Statistics;

/**
 * Damages valid files of every format. Each must then load and work, or be refused with the typed exception: any other
 * exception fails the test, and so does a crash of the JVM in native code.
 */
class MutationTest {
    private static final String SEED = "20270104";

    enum Kind {
        SET,
        FLIP_BIT,
        ADD_ONE,
        SET_WORD,
        SET_DIGIT,
        INSERT,
        REMOVE,
        CUT
    }

    /** The place is a fraction of the file's length. */
    record Edit(Kind kind, double place, int value) {
        byte[] apply(byte[] file) {
            if (file.length == 0) return file;
            int at = (int) (place * file.length);
            byte[] edited = file.clone();
            switch (kind) {
                case SET -> edited[at] = (byte) value;
                case FLIP_BIT -> edited[at] = (byte) (file[at] ^ (1 << (value % 8)));
                case ADD_ONE -> edited[at] = (byte) (file[at] + 1);
                case SET_WORD -> Arrays.fill(edited, at, Math.min(at + 4, file.length), (byte) value);
                case SET_DIGIT -> {
                    while (at < file.length - 1 && !Character.isDigit(file[at])) at++;
                    edited[at] = (byte) ('0' + value % 10);
                }
                case INSERT -> {
                    edited = Arrays.copyOf(file, file.length + 1);
                    System.arraycopy(file, at, edited, at + 1, file.length - at);
                    edited[at] = (byte) value;
                }
                case REMOVE -> {
                    edited = Arrays.copyOf(file, file.length - 1);
                    System.arraycopy(file, at + 1, edited, at, edited.length - at);
                }
                case CUT -> edited = Arrays.copyOf(file, at);
            }
            return edited;
        }
    }

    /** An edit that keeps the length gets further into a file, so most do. */
    @Provide
    Arbitrary<List<Edit>> edits() {
        Arbitrary<Kind> kinds = Arbitraries.frequencyOf(
                Tuple.of(4, Arbitraries.of(Kind.class).filter(kind -> kind.compareTo(Kind.INSERT) < 0)),
                Tuple.of(1, Arbitraries.of(Kind.class)));
        Arbitrary<Double> places = Arbitraries.randomValue(Random::nextDouble);
        return Combinators.combine(kinds, places, Arbitraries.integers().between(0, 255))
                .as(Edit::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(3);
    }

    @Property(seed = SEED, tries = 1500, afterFailure = AfterFailureMode.RANDOM_SEED)
    void aDamagedFileWorksOrIsRefused(@ForAll ValidFile sample, @ForAll("edits") List<Edit> edits) {
        byte[] file = sample.valid();
        for (Edit edit : edits) file = edit.apply(file);
        boolean refused = false;
        try {
            sample.use(file);
        } catch (AssetException e) {
            assertThat(e).message().startsWith("test.").hasLineCount(1).doesNotContain("Exception");
            refused = true;
        }
        Statistics.collect(sample, refused);
        Statistics.coverage(coverage -> {
            for (ValidFile each : ValidFile.values()) {
                coverage.check(each, true).count(count -> count > 0);
                coverage.check(each, false).count(count -> count > 0);
            }
        });
    }

    @Tag("full")
    @Property(seed = "1" + SEED, tries = 30_000, afterFailure = AfterFailureMode.RANDOM_SEED)
    void manyMoreDamagedFilesWorkOrAreRefused(@ForAll ValidFile sample, @ForAll("edits") List<Edit> edits) {
        aDamagedFileWorksOrIsRefused(sample, edits);
    }
}
