package dev.vestige.samples.command;

import dev.vestige.samples.options.Names;
import dev.vestige.samples.options.Subcommand;
import picocli.CommandLine.Command;

@Command(name = "list", description = "Lists the samples.")
final class ListCommand extends Subcommand {
    @Override
    public void run() {
        for (Sample sample : Sample.values()) out().printf("%-10s %s%n", Names.of(sample), sample.shows);
    }
}
