package dev.vestige.integration.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.integration.command.Jvm;
import dev.vestige.rhi.Rhi;
import dev.vestige.samples.command.Main;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The showcase's panel, worked with a real mouse. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "needs Xvfb")
class ShowcasePanelTest {
    private static final int ON = 0xB8702AFF;
    private static final int OFF = 0x2A3142FF;
    private static final int TRACK = 0xF0A850FF;

    // Places inside the buttons, beside their labels.
    private static final int FIRST_COLUMN = 24;
    private static final int SECOND_COLUMN = 136;
    private static final int THIRD_COLUMN = 248;
    private static final int HOUR_ROW = 127;
    private static final int WEATHER_ROW = 173;
    private static final int BACKEND_ROW = 242;
    private static final int FEATURE_ROW = 380;

    @TempDir
    Path folder;

    @Tag("full")
    @Test
    void choicesHoldThroughAChangeOfBackend() throws IOException, InterruptedException {
        assertThat(Rhi.backends()).containsExactly("vk", "gl", "gles");
        Path report = folder.resolve("report.json");
        try (Display display = new Display(folder);
                Jvm showcase = new Jvm(
                        folder,
                        display.environment(),
                        Main.class,
                        "--size 400x420 --count 2 --quality low --tier single-pass --backend gl --validate --report",
                        report)) {
            display.awaitPixel(showcase, SECOND_COLUMN, BACKEND_ROW, ON);
            display.xdotool("mousemove 340 " + HOUR_ROW + " click 1");
            display.awaitPixel(showcase, 310, HOUR_ROW, TRACK);
            display.xdotool("key space");
            click(display, showcase, SECOND_COLUMN, WEATHER_ROW, ON);
            click(display, showcase, FIRST_COLUMN, FEATURE_ROW, OFF);

            click(display, showcase, THIRD_COLUMN, BACKEND_ROW, ON);
            display.awaitPixel(showcase, SECOND_COLUMN, BACKEND_ROW, OFF);
            display.awaitPixel(showcase, SECOND_COLUMN, WEATHER_ROW, ON);
            display.awaitPixel(showcase, FIRST_COLUMN, FEATURE_ROW, OFF);
            display.xdotool("key Escape");
            showcase.await().assertClean();
        }
        JsonNode json = JsonMapper.shared().readTree(report);
        assertThat(json.get("backend").asString()).isEqualTo("gles");
        assertThat(json.get("tier").asString()).isEqualTo("single-pass");
        // The weather has come although the world was paused.
        assertThat(json.get("passes").toString()).contains("weather-roof-map");
        // It would decline in this tier, were it not off.
        assertThat(json.get("declined").propertyNames()).contains("bloom").doesNotContain("antialias");
    }

    private static void click(Display display, Jvm program, int x, int y, int rgba)
            throws IOException, InterruptedException {
        display.xdotool("mousemove " + x + " " + y + " click 1");
        display.awaitPixel(program, x, y, rgba);
    }
}
