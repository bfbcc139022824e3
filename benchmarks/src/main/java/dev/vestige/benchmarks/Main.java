package dev.vestige.benchmarks;

import dev.vestige.benchmarks.compare.Compare;
import dev.vestige.samples.options.Console;
import dev.vestige.samples.options.HelpOptions;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The part of the {@code vestige} command that runs benchmarks. Its first argument is {@code bench} or {@code compare}. */
@Command(
        name = "vestige",
        subcommands = {BenchCommand.class, Compare.class})
public final class Main {
    @Mixin
    HelpOptions help = new HelpOptions();

    private Main() {}

    /** Runs the command, and exits with its code. */
    public static void main(String[] args) {
        Console.main(Main::run, args);
    }

    /** Runs the command in this process, and returns its exit code. */
    public static int run(String[] args, PrintWriter out, PrintWriter err) {
        return Console.run(new Main(), args, out, err);
    }
}
