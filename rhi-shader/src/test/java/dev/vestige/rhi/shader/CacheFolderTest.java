package dev.vestige.rhi.shader;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class CacheFolderTest {
    private static final Path HOME = Path.of("home").toAbsolutePath();
    private static final Path CHOSEN = Path.of("chosen").toAbsolutePath();
    private static final String OURS = "vestige/shaders";

    private final Properties system = new Properties();

    @Test
    void eachPlatformHasItsUsualPlace() {
        assertThat(locate("Linux", Map.of())).isEqualTo(HOME.resolve(".cache/" + OURS));
        assertThat(locate("Mac OS X", Map.of())).isEqualTo(HOME.resolve("Library/Caches/" + OURS));
        assertThat(locate("Windows 11", Map.of())).isEqualTo(HOME.resolve("AppData/Local/" + OURS));
    }

    @Test
    void theEnvironmentMovesItOnlyToAnAbsolutePath() {
        assertThat(locate("Linux", Map.of("XDG_CACHE_HOME", CHOSEN.toString()))).isEqualTo(CHOSEN.resolve(OURS));
        assertThat(locate("Windows 11", Map.of("LOCALAPPDATA", CHOSEN.toString())))
                .isEqualTo(CHOSEN.resolve(OURS));
        assertThat(locate("Linux", Map.of("XDG_CACHE_HOME", "relative"))).isEqualTo(HOME.resolve(".cache/" + OURS));
    }

    @Test
    void thePropertyComesFirst() {
        system.setProperty("vestige.cache", CHOSEN.toString());

        assertThat(locate("Linux", Map.of("XDG_CACHE_HOME", HOME.toString()))).isEqualTo(CHOSEN.resolve("shaders"));
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "every user has a name there")
    void aNamelessUsersHomeComesFromTheEnvironment() {
        system.setProperty("user.home", "?");

        assertThat(CacheFolder.locate(system, Map.of("HOME", HOME.toString())))
                .isEqualTo(HOME.resolve(".cache/" + OURS));
        assertThat(CacheFolder.locate(system, Map.of())).isAbsolute();
    }

    private Path locate(String os, Map<String, String> environment) {
        system.setProperty("os.name", os);
        system.setProperty("user.home", HOME.toString());
        return CacheFolder.locate(system, environment);
    }
}
