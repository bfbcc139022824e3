package dev.vestige.integration.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.integration.command.Jvm;
import dev.vestige.integration.command.Outcome;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A shell in which {@code java} is this JDK's, and {@code mvn} has a local repository of its own. That is filled from the
 * user's where it can be, which is only read.
 */
final class Workshop {
    private static final int PATIENCE_SECONDS = 900;
    private static final String SETTINGS = """
            <settings>
              <profiles>
                <profile>
                  <id>near</id>
                  <repositories><repository>%1$s</repository></repositories>
                  <pluginRepositories><pluginRepository>%1$s</pluginRepository></pluginRepositories>
                </profile>
              </profiles>
              <activeProfiles><activeProfile>near</activeProfile></activeProfiles>
            </settings>
            """;
    private static final String NEAR = """
            <id>near</id><url>%s</url>
            <releases><checksumPolicy>ignore</checksumPolicy></releases>
            <snapshots><enabled>false</enabled></snapshots>
            """;
    private static final String PRELUDE = """
            set -e
            cd "$1"
            mvn() {
              command mvn --batch-mode --no-transfer-progress --global-settings "$SHOP/settings.xml" \\
                -Dmaven.repo.local="$SHOP/repository" "$@"
            }
            """;

    private final Path home;

    Workshop(Path home) throws IOException {
        this.home = home;
        Path usual = Path.of(System.getProperty("localRepository"));
        String url = usual.toUri().toString().replace("&", "&amp;");
        Files.writeString(home.resolve("settings.xml"), SETTINGS.formatted(NEAR.formatted(url)));
    }

    /** Where it installs the library. */
    Path installed() {
        return home.resolve("repository/dev/vestige");
    }

    /** Runs a script, to which {@code $SHOP} is this workshop's folder and {@code $ROOT} the checkout. */
    Outcome run(Path directory, String script) throws IOException, InterruptedException {
        String jdk = System.getProperty("java.home");
        Map<String, String> environment = Map.of(
                "JAVA_HOME",
                jdk,
                "PATH",
                Path.of(jdk, "bin") + File.pathSeparator + System.getenv("PATH"),
                "MAVEN_OPTS",
                "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
                "XDG_CACHE_HOME",
                home.resolve("cache").toString(),
                "SHOP",
                home.toString(),
                "ROOT",
                Manual.ROOT.toString());
        try (Jvm shell =
                new Jvm(home, environment, List.of("bash", "-c", PRELUDE + script, "bash", directory.toString()))) {
            return shell.await(PATIENCE_SECONDS);
        }
    }

    /** Runs a script that must succeed, and returns its standard output. */
    String build(Path directory, String script) throws IOException, InterruptedException {
        Outcome outcome = run(directory, script);
        assertThat(outcome.exitCode())
                .as("%s%n%s%s", script, outcome.out(), outcome.err())
                .isZero();
        return outcome.out();
    }
}
