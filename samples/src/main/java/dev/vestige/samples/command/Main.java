package dev.vestige.samples.command;

import dev.vestige.samples.options.Console;
import dev.vestige.samples.options.HelpOptions;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The {@code vestige} command. */
@Command(
        name = "vestige",
        description = "Runs Vestige's samples, and views glTF files. With no subcommand, runs the showcase.",
        subcommands = {ListCommand.class, InfoCommand.class, RunCommand.class, ViewCommand.class},
        footer = "  bench Times a scene, and prints one line of JSON.")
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
        List<String> words = new ArrayList<>(List.of(args));
        if (words.isEmpty()
                || (args[0].startsWith("--") && !args[0].equals("--help") && !args[0].equals("--verbose"))) {
            words.addAll(0, List.of("run", "showcase"));
        }
        return Console.run(new Main(), words.toArray(new String[0]), out, err);
    }
}
