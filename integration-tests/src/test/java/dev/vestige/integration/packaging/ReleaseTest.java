package dev.vestige.integration.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.integration.command.Outcome;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What fresh clones of the last commit build. */
@Tag("full")
@EnabledOnOs(OS.LINUX)
class ReleaseTest {
    private static final String CLONE = """
            git clone --quiet "file://$ROOT" 'my games/a clone'
            cd 'my games/a clone'
            """;

    @Test
    void theCommandWorksInACloneWhosePathHasSpaces(@TempDir Path home) throws Exception {
        assertThat(new Workshop(home).run(home, CLONE + "./vestige"))
                .returns(0, Outcome::exitCode)
                .satisfies(outcome -> assertThat(outcome.err()).doesNotContain("WARNING"));
        assertThat(home.resolve("my games/a clone")).isDirectoryContaining("glob:**.png");
    }

    @Test
    void everyJarHasSourcesAndJavadocAndIsTheSameInAnotherBuild(@TempDir Path here, @TempDir Path there)
            throws Exception {
        FutureTask<String> other = new FutureTask<>(() -> install(there, "Asia/Tokyo"));
        new Thread(other).start();
        String digests = install(here, "UTC");
        assertThat(other.get()).isEqualTo(digests);

        List<String> jars = digests.lines()
                .filter(line -> line.matches(".*(SNAPSHOT|\\d)\\.jar"))
                .toList();
        assertThat(jars).anyMatch(jar -> jar.contains("vestige-pipeline")).allSatisfy(line -> {
            String stem = line.substring(line.lastIndexOf('/'), line.length() - ".jar".length());
            assertThat(digests).contains(stem + "-sources.jar", stem + "-javadoc.jar");
        });
    }

    /** Returns the digest and the name of each file that was installed. */
    private static String install(Path home, String timeZone) throws Exception {
        Workshop workshop = new Workshop(home);
        String log = workshop.build(
                home, CLONE + "TZ=" + timeZone + " mvn install --projects '!integration-tests' -Dmaven.test.skip");
        assertThat(log).doesNotContain("WARNING");
        return workshop.build(workshop.installed(), "find . -name '*.jar' -o -name '*.pom' | sort | xargs sha256sum");
    }
}
