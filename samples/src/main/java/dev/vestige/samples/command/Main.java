package dev.vestige.samples.command;

import dev.vestige.samples.options.Console;
import dev.vestige.samples.options.HelpOptions;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The {@code vestige} command. */
@Command(
        name = "vestige",
        description = "Runs Vestige's samples, and views glTF files. With no arguments, runs the hello sample.",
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
        return Console.run(new Main(), args.length == 0 ? new String[] {"run", "hello"} : args, out, err);
    }
}
