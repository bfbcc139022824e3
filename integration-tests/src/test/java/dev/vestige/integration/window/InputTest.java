package dev.vestige.integration.window;

import static dev.vestige.integration.command.Outcome.vestige;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.integration.command.Jvm;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.testing.junit.OnEachBackend;
import dev.vestige.rhi.testing.picture.Picture;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What an X server sends must reach {@link InputEcho}. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "needs Xvfb")
class InputTest {
    @TempDir
    Path folder;

    private Display display;
    private Jvm echo;
    private int linesRead;

    private void start(String backend) throws IOException, InterruptedException {
        display = new Display(folder);
        echo = new Jvm(folder, display.environment(), InputEcho.class, backend);
        readUpTo("focused");
    }

    @AfterEach
    void stop() {
        if (echo != null) echo.close();
        if (display != null) display.close();
    }

    @Test
    void keysTextButtonsAndFocusArriveInOrder() throws IOException, InterruptedException {
        start("gl");
        assertThat(send("key shift+h 7", "-DIGIT_7"))
                .containsSubsequence("+LEFT_SHIFT", "+H", "typed H", "-H", "+DIGIT_7", "typed 7");
        assertThat(send("mousemove 30 40 click 8 mousemove 35 38 click 3 click 4 click 7", "wheel 1.0,0.0"))
                .containsSubsequence("BACK at 30.0,40.0", "by 5.0,-2.0", "RIGHT at 35.0,38.0", "wheel 0.0,1.0");

        assertThat(send("keydown Left", "*LEFT")).containsExactly("+LEFT", "*LEFT");
        assertThat(send("search --maxdepth 0 --name .* windowfocus", "-LEFT")).contains("unfocused");
        send("keyup Left search --onlyvisible --name Echo windowfocus", "focused");
        finish();
    }

    @Test
    void aCapturedMouseMovesWithoutBoundsOrJumps() throws IOException, InterruptedException {
        start("gl");
        send("mousemove 30 40 key F1", "-F1");
        assertThat(send("mousemove_relative 900 0 mousemove_relative -- 900 -5 click 1", "LEFT at 30.0,40.0"))
                .containsExactly("by 900.0,0.0", "by 900.0,-5.0", "LEFT at 30.0,40.0");
        assertThat(send("key F1", "-F1")).containsExactly("+F1", "-F1");
        assertThat(send("mousemove_relative 2 3 click 1", "LEFT at 32.0,43.0"))
                .containsExactly("by 2.0,3.0", "LEFT at 32.0,43.0");
        finish();
    }

    @OnEachBackend
    void fullScreenOutlastsADeviceAndReturnsToTheFormerSize(DeviceOptions options)
            throws IOException, InterruptedException {
        start(options.backend());
        Picture whole = hello("800x600");
        send("mousemove 30 40 key F11", "-F11");
        display.awaitPicture("full screen", echo, whole);
        send("key F2", "opened");
        readUpTo("focused");
        display.awaitPicture("full screen again", echo, whole);
        send("key F11", "-F11");
        display.awaitPicture("back", echo, hello("200x150"));
        finish();
    }

    private Picture hello(String size) {
        Path file = folder.resolve("expected.png");
        vestige("run hello --size", size, "--out", file).assertClean();
        return Picture.read(file);
    }

    private void finish() throws IOException, InterruptedException {
        display.xdotool("key Escape");
        echo.await().assertClean();
    }

    private List<String> send(String words, String lastLine) throws IOException, InterruptedException {
        display.xdotool(words);
        return readUpTo(lastLine);
    }

    /** Waits for a line, and returns all that was said since the last call, up to and with it. */
    private List<String> readUpTo(String line) throws IOException, InterruptedException {
        Instant deadline = Instant.now().plusSeconds(Jvm.PATIENCE_SECONDS);
        List<String> unread = List.of();
        while (!unread.contains(line) && Instant.now().isBefore(deadline)) {
            echo.assertRunning();
            Thread.sleep(20);
            unread = echo.saidSoFar().lines().skip(linesRead).toList();
        }
        assertThat(unread).contains(line);
        int count = unread.indexOf(line) + 1;
        linesRead += count;
        return unread.subList(0, count);
    }
}
