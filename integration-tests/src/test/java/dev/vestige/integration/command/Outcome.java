package dev.vestige.integration.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.rhi.testing.junit.TestDevices;
import dev.vestige.samples.command.Main;
import dev.vestige.samples.options.Console;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.stream.Stream;

/** How a run of the command ended. */
public record Outcome(int exitCode, String out, String err) {
    /** Runs the command in this JVM. A string is split at its spaces; anything else, such as a path, is one argument. */
    public static Outcome vestige(Object... words) {
        String[] args = arguments(words);
        Console.Entry entry = args[0].matches("bench|compare") ? dev.vestige.benchmarks.Main::run : Main::run;
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        TestDevices.closeShared();
        int exitCode = entry.run(args, new PrintWriter(out), new PrintWriter(err));
        return new Outcome(exitCode, out.toString(), err.toString());
    }

    static String[] arguments(Object... words) {
        return Arrays.stream(words)
                .flatMap(word -> word instanceof String text ? Stream.of(text.split(" ")) : Stream.of(word.toString()))
                .toArray(String[]::new);
    }

    /** Asserts that it succeeded with nothing on standard error, and returns its standard output. */
    public String assertClean() {
        assertThat(err).isEmpty();
        assertThat(exitCode).isZero();
        return out;
    }

    /** Asserts that it failed with one line that has these parts, and nothing on standard output. */
    public void assertFailed(int expectedCode, String... parts) {
        assertThat(err).startsWith("vestige: ").hasLineCount(1).contains(parts).doesNotContain("Exception");
        assertThat(out).isEmpty();
        assertThat(exitCode).isEqualTo(expectedCode);
    }
}
