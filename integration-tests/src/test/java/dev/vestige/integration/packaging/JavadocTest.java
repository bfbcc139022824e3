package dev.vestige.integration.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.integration.architecture.Built;
import dev.vestige.integration.command.Jvm;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One run of the tool over all modules, which is much quicker than the build's run for each. */
class JavadocTest {
    @Test
    void everyModulesJavadocBuildsWithNoWarning(@TempDir Path folder) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "javadoc").toString(),
                "-J-XX:TieredStopAtLevel=1",
                "-quiet",
                "-encoding",
                "UTF-8",
                "-Xdoclint:all,-missing",
                "--patch-module=org.joml=" + Manual.ROOT.resolve("target/joml"),
                "--module-path=" + otherPeoplesJars()));
        List<String> names = new ArrayList<>();
        for (Built module : Built.all()) {
            String name = module.descriptor().name();
            names.add(name);
            command.add("--module-source-path=" + name + "=" + Manual.ROOT.resolve(module.folder() + "/src/main/java"));
        }
        command.add("--module=" + String.join(",", names));
        try (Jvm javadoc = new Jvm(folder, Map.of(), command)) {
            javadoc.await().assertClean();
        }
        assertThat(folder.resolve("dev.vestige.pipeline/dev/vestige/pipeline/Renderer.html"))
                .exists();
    }

    private static String otherPeoplesJars() {
        String all = System.getProperty("jdk.module.path") + File.pathSeparator + System.getProperty("java.class.path");
        return Stream.of(all.split(File.pathSeparator))
                .filter(entry -> entry.endsWith(".jar") && !entry.matches(".*(vestige-|surefire)[^/\\\\]*"))
                .collect(Collectors.joining(File.pathSeparator));
    }
}
