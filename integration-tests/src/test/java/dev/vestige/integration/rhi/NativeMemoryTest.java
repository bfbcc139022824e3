package dev.vestige.integration.rhi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.integration.command.Jvm;
import dev.vestige.integration.command.Outcome;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.testing.junit.OnEachBackend;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each test has a JVM of its own, with a heap that is all resident from the start, so that any growth is native, and with one
 * arena for malloc, since it opens others by chance as drivers start threads.
 */
@EnabledOnOs(value = OS.LINUX, disabledReason = "reads /proc")
@Tag("full")
class NativeMemoryTest {
    private static final Map<String, String> FIXED_HEAP = Map.of(
            "JAVA_TOOL_OPTIONS", "-Xms64m -Xmx64m -XX:+AlwaysPreTouch -XX:+UseSerialGC", "MALLOC_ARENA_MAX", "1");

    @TempDir
    Path folder;

    @OnEachBackend
    void staysFlatOverFramesThatMakeAndCloseResources(DeviceOptions options) throws IOException, InterruptedException {
        assertThat(kilobytesGrown(options, "frames 10000")).isLessThan(2048);
    }

    @OnEachBackend
    void staysFlatOverDeviceOpenings(DeviceOptions options) throws IOException, InterruptedException {
        assertThat(kilobytesGrown(options, "devices 100")).isLessThan(4096);
    }

    private long kilobytesGrown(DeviceOptions options, String work) throws IOException, InterruptedException {
        Outcome outcome = Jvm.run(folder, FIXED_HEAP, Churn.class, options.backend(), work);
        assertThat(outcome.exitCode()).as(outcome.err()).isZero();
        return Long.parseLong(outcome.out());
    }
}
