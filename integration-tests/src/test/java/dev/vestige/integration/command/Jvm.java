package dev.vestige.integration.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A program in a JVM of its own, for tests that need another environment, directory or display. */
public final class Jvm implements AutoCloseable {
    /** Far more than any step takes: it only turns a hang into a failure. */
    public static final int PATIENCE_SECONDS = 120;

    /** An environment that holds LWJGL to its Java 17 classes: those for Java 25 allocate until the JIT removes that. */
    public static final Map<String, String> WITHOUT_LWJGLS_GARBAGE =
            Map.of("JDK_JAVA_OPTIONS", "-Djdk.util.jar.version=17");

    private final Process process;
    private final Path out;
    private final Path err;

    /** Starts it in a directory, with no display unless the environment names one. */
    public Jvm(Path directory, Map<String, String> environment, Class<?> main, Object... words) throws IOException {
        this(directory, environment, java(main, words));
    }

    private static List<String> java(Class<?> main, Object... words) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
                "-Djoml.nounsafe=true",
                "-Dvestige.cache=" + System.getProperty("vestige.cache"),
                "--class-path",
                System.getProperty("jdk.module.path") + File.pathSeparator + System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(Outcome.arguments(words)));
        return command;
    }

    /** Starts any command, such as a build tool. */
    public Jvm(Path directory, Map<String, String> environment, List<String> command) throws IOException {
        out = Files.createTempFile(directory, "out", ".txt");
        err = Files.createTempFile(directory, "err", ".txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        List.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS")
                .forEach(builder.environment()::remove);
        builder.environment().putAll(environment);
        process = builder.start();
    }

    /** Runs a program to its end. */
    public static Outcome run(Path directory, Map<String, String> environment, Class<?> main, Object... words)
            throws IOException, InterruptedException {
        try (Jvm jvm = new Jvm(directory, environment, main, words)) {
            return jvm.await();
        }
    }

    /** Fails, with what it said, if it has ended. */
    public void assertRunning() throws IOException {
        assertThat(process.isAlive())
                .as("still running; it said: %s", Files.readString(err))
                .isTrue();
    }

    /** What it has written to standard output. */
    public String saidSoFar() throws IOException {
        return Files.readString(out);
    }

    public Outcome await() throws IOException, InterruptedException {
        return await(PATIENCE_SECONDS);
    }

    public Outcome await(int patienceSeconds) throws IOException, InterruptedException {
        boolean ended = process.waitFor(patienceSeconds, TimeUnit.SECONDS);
        assertThat(ended).as("ended; it said: %s", Files.readString(err)).isTrue();
        return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}
