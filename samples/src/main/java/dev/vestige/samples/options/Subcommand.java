package dev.vestige.samples.options;

import java.io.PrintWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command that {@link Console} runs, with the streams that it was given. */
public abstract class Subcommand implements Runnable {
    @Spec
    @Nullable
    CommandSpec spec;

    /** For subclasses. */
    protected Subcommand() {}

    /** Standard output. */
    protected final PrintWriter out() {
        return line().getOut();
    }

    /** Standard error. */
    protected final PrintWriter err() {
        return line().getErr();
    }

    private CommandLine line() {
        return Objects.requireNonNull(spec).commandLine();
    }
}
