package dev.vestige.samples.options;

import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The options that every command has. Picocli and {@link Console} act on them. */
public final class HelpOptions {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    @Option(names = "--verbose", scope = ScopeType.INHERIT, description = "Logs more, and shows stack traces.")
    boolean verbose;

    /** For picocli to fill. */
    public HelpOptions() {}
}
