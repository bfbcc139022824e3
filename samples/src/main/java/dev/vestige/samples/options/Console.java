package dev.vestige.samples.options;

import dev.vestige.assets.AssetException;
import dev.vestige.pipeline.settings.Quality;
import dev.vestige.pipeline.settings.SceneColor;
import dev.vestige.pipeline.settings.Tier;
import dev.vestige.rhi.device.BackendUnavailableException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;

/** Runs a command, and turns whatever it throws into one line and an exit code. */
public final class Console {
    private static final int FAILED = 1;
    private static final int BAD_INPUT = 2;
    private static final int NO_BACKEND = 3;

    /** A command's entry point. */
    public interface Entry {
        /** Runs the command, and returns its exit code. */
        int run(String[] args, PrintWriter out, PrintWriter err);
    }

    private Console() {}

    /** Runs a command on the process's own streams, and exits with its code. */
    @SuppressWarnings("SystemExitOutsideMain") // This is the whole of each main.
    public static void main(Entry entry, String[] args) {
        logByDefault("defaultLogLevel", isVerbose(args) ? "debug" : "warn");
        logByDefault("showThreadName", "false");
        logByDefault("showLogName", "false");
        Charset charset = Charset.forName(System.getProperty("native.encoding"));
        System.exit(entry.run(
                args, new PrintWriter(System.out, true, charset), new PrintWriter(System.err, true, charset)));
    }

    /** Parses the arguments into a picocli command, runs it, and returns the exit code. */
    public static int run(Object command, String[] args, PrintWriter out, PrintWriter err) {
        CommandLine line = new CommandLine(command)
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setUsageHelpLongOptionsMaxWidth(28)
                .setUsageHelpWidth(110)
                .registerConverter(Size.class, converter(Size::parse))
                .registerConverter(Tier.class, converter(name -> Names.parse(Tier.class, "tier", name)))
                .registerConverter(
                        SceneColor.class, converter(name -> Names.parse(SceneColor.class, "scene colour", name)))
                .registerConverter(Preset.class, converter(name -> Names.parse(Preset.class, "weather", name)))
                .registerConverter(Quality.class, converter(name -> Names.parse(Quality.class, "quality", name)));
        try {
            return line.getExecutionStrategy().execute(line.parseArgs(args));
        } catch (RuntimeException | Error thrown) {
            Throwable failure = thrown instanceof CommandLine.ExecutionException && thrown.getCause() != null
                    ? thrown.getCause()
                    : thrown;
            err.println("vestige: "
                    + describe(failure)
                            .replaceAll("\\s*[\\p{Cc}\\p{Zl}\\p{Zp}]+\\s*", " ")
                            .strip());
            if (isVerbose(args)) failure.printStackTrace(err);
            return exitCode(failure);
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static String describe(Throwable failure) {
        if (failure instanceof ParameterException misuse) {
            return misuse.getMessage() + "; see '"
                    + misuse.getCommandLine().getCommandSpec().qualifiedName() + " --help'";
        }
        if (failure instanceof OutOfMemoryError) {
            return "out of memory (" + failure.getMessage() + "); raise the limit with JDK_JAVA_OPTIONS=-Xmx8g";
        }
        String message = failure instanceof Error ? null : failure.getMessage();
        return message == null ? failure + "; --verbose shows where" : message;
    }

    private static int exitCode(Throwable failure) {
        if (failure instanceof BackendUnavailableException) return NO_BACKEND;
        boolean badInput = failure instanceof ParameterException
                || failure instanceof UsageException
                || failure instanceof AssetException;
        return badInput ? BAD_INPUT : FAILED;
    }

    private static <T> CommandLine.ITypeConverter<T> converter(Function<String, T> parser) {
        return text -> {
            try {
                return parser.apply(text);
            } catch (UsageException e) {
                throw new TypeConversionException(e.getMessage());
            }
        };
    }

    /** Read ahead of the parser, which may itself fail. */
    private static boolean isVerbose(String[] args) {
        return List.of(args).contains("--verbose");
    }

    private static void logByDefault(String setting, String value) {
        System.getProperties().putIfAbsent("org.slf4j.simpleLogger." + setting, value);
    }
}
