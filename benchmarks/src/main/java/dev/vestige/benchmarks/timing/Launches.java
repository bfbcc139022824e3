package dev.vestige.benchmarks.timing;

import dev.vestige.samples.options.Progress;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Times {@link FirstFrame} in new JVMs, launched as the peers are: the same heap and collector, and a class path. */
public final class Launches {
    private static final List<String> FLAGS = List.of("-Xms2g", "-Xmx2g", "-XX:+UseG1GC");

    /** What the command needs and a user's program does not. Each jar is opened in the search for services. */
    private static final String NOT_THE_LIBRARYS = "(picocli|progressbar|jline|lwjgl-(nuklear|assimp|ktx))-.*\\.jar";

    private Launches() {}

    /** The median of some launches, after others that fill the disk's and the shaders' caches. */
    public static Timings time(List<String> arguments, int warmUps, int launches, Progress progress) {
        List<String> command = command(FirstFrame.class, arguments);
        long[] millis = new long[launches];
        for (int i = -warmUps; i < launches; i++) {
            millis[Math.max(0, i)] = launch(command);
            progress.step();
        }
        return new Timings((double) Stopwatch.median(millis), null, null, null, null, null);
    }

    /** The command that runs a program in such a JVM. */
    public static List<String> command(Class<?> main, List<String> arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(FLAGS);
        if (System.getProperty("os.name").startsWith("Mac")) command.add("-XstartOnFirstThread");
        System.getProperties().forEach((name, value) -> {
            if (name.toString().startsWith("vestige.")) command.add("-D" + name + "=" + value);
        });
        String jars = Stream.of(System.getProperty("jdk.module.path", ""), System.getProperty("java.class.path", ""))
                .flatMap(path -> Stream.of(path.split(File.pathSeparator)))
                .filter(jar -> !jar.isEmpty() && !new File(jar).getName().matches(NOT_THE_LIBRARYS))
                .collect(Collectors.joining(File.pathSeparator));
        command.addAll(List.of("--class-path", jars, main.getName()));
        command.addAll(arguments);
        return command;
    }

    private static long launch(List<String> command) {
        try {
            long launched = System.currentTimeMillis();
            Process child =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            int exitCode = child.onExit().join().exitValue();
            return output.lines()
                    .filter(line -> exitCode == 0 && line.startsWith(FirstFrame.FINISHED))
                    .map(line -> Long.parseLong(line.substring(FirstFrame.FINISHED.length())) - launched)
                    .findFirst()
                    .orElseThrow(
                            () -> new IllegalStateException("a launch ended with code " + exitCode + ": " + output));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
