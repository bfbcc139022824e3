package dev.vestige.integration.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.integration.command.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What fresh clones of the last commit build. */
@Tag("full")
@EnabledOnOs(OS.LINUX)
class ReleaseTest {
    private static final String INSTALL = "mvn install --projects '!integration-tests' -Dmaven.test.skip";

    @TempDir
    private Path home;

    private Workshop workshop;

    @BeforeEach
    void openTheWorkshop() throws IOException {
        workshop = new Workshop(home);
    }

    @Test
    void theCommandWorksInACloneWhosePathHasSpaces() throws Exception {
        Path clone = cloneInto("my games/a clone");
        assertThat(workshop.run(clone, "./vestige"))
                .returns(0, Outcome::exitCode)
                .returns("vestige: building\n", Outcome::err);
        assertThat(clone).isDirectoryContaining("glob:**.png");
    }

    @Test
    void everyJarHasSourcesAndJavadocAndIsTheSameInAnotherBuild() throws Exception {
        String log = workshop.build(cloneInto("first"), INSTALL);
        assertThat(log).doesNotContain("WARNING");
        String digests = "find . -name '*.jar' -o -name '*.pom' | sort | xargs sha256sum";
        String first = workshop.build(workshop.installed(), digests);
        List<String> jars = first.lines()
                .filter(line -> line.matches(".*(SNAPSHOT|\\d)\\.jar"))
                .toList();
        assertThat(jars).anyMatch(jar -> jar.contains("vestige-pipeline")).allSatisfy(line -> {
            String stem = line.substring(line.lastIndexOf('/'), line.length() - ".jar".length());
            assertThat(first).contains(stem + "-sources.jar", stem + "-javadoc.jar");
        });

        workshop.build(cloneInto("the second/elsewhere"), "export TZ=Asia/Tokyo\n" + INSTALL);
        assertThat(workshop.build(workshop.installed(), digests)).isEqualTo(first);
    }

    private Path cloneInto(String folder) throws Exception {
        workshop.build(home, "git clone --quiet \"file://$ROOT\" '" + folder + "'");
        return home.resolve(folder);
    }
}
