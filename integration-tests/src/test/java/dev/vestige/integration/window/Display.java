package dev.vestige.integration.window;

import static dev.vestige.rhi.testing.picture.PictureAssertions.assertMatches;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.integration.command.Jvm;
import dev.vestige.rhi.testing.picture.Picture;
import dev.vestige.rhi.testing.picture.Tolerance;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** A private X server. It has no window manager, so a new window sits at the top left, without a frame. */
public final class Display implements AutoCloseable {
    /** Rounding anywhere, and a few pixels along edges. */
    static final Tolerance TOLERANCE = new Tolerance(2, 0.001);

    private final Process server;
    private final Path screen;
    private final String name;

    public Display(Path folder) throws IOException {
        server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-nolisten",
                        "tcp",
                        "-noreset",
                        "-nocursor",
                        "-screen",
                        "0",
                        "800x600x24",
                        "-fbdir",
                        folder.toString())
                .redirectError(folder.resolve("xvfb.log").toFile())
                .start();
        String number = server.inputReader().readLine();
        assertThat(number)
                .as("Xvfb said: %s", Files.readString(folder.resolve("xvfb.log")))
                .isNotNull();
        name = ":" + number;
        screen = folder.resolve("Xvfb_screen0");
    }

    public Map<String, String> environment() {
        return Map.of("DISPLAY", name);
    }

    /** Runs xdotool with these words. */
    void xdotool(String words) throws IOException, InterruptedException {
        run(("xdotool " + words).split(" "));
    }

    /** Sets the dots per inch that programs will see; 96 is a content scale of 1. */
    void setDpi(int dpi) throws IOException, InterruptedException {
        run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: " + dpi);
    }

    private void run(String... command) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().putAll(environment());
        Process tool = builder.start();
        String output = new String(tool.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(tool.waitFor()).as("%s: %s", List.of(command), output).isZero();
    }

    /** Waits until a program has put a picture at the top left of the screen. */
    void awaitPicture(String label, Jvm program, Picture expected) throws IOException, InterruptedException {
        Instant deadline = Instant.now().plusSeconds(Jvm.PATIENCE_SECONDS);
        Picture actual = screenshot(expected.width(), expected.height());
        while (!TOLERANCE.accepts(expected, actual) && Instant.now().isBefore(deadline)) {
            program.assertRunning();
            Thread.sleep(50);
            actual = screenshot(expected.width(), expected.height());
        }
        assertMatches(label, expected, actual, TOLERANCE);
    }

    /** Waits until a pixel of the screen has a colour. */
    void awaitPixel(Jvm program, int x, int y, int rgba) throws IOException, InterruptedException {
        Instant deadline = Instant.now().plusSeconds(Jvm.PATIENCE_SECONDS);
        while (pixel(x, y) != rgba && Instant.now().isBefore(deadline)) {
            program.assertRunning();
            Thread.sleep(50);
        }
        assertThat(pixel(x, y)).as("the pixel at %d, %d", x, y).inHexadecimal().isEqualTo(rgba);
    }

    private int pixel(int x, int y) throws IOException {
        return screenshot(x + 1, y + 1).rgba(x, y);
    }

    /** The server keeps its screen in an XWD file: a big-endian header, a colour table, then rows of 0x00RRGGBB. */
    private Picture screenshot(int width, int height) throws IOException {
        ByteBuffer xwd = ByteBuffer.wrap(Files.readAllBytes(screen));
        int firstRow = xwd.getInt(0) + 12 * xwd.getInt(76);
        int rowBytes = xwd.getInt(48);
        xwd.order(xwd.getInt(28) == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        ByteBuffer rgba = ByteBuffer.allocate(width * height * 4);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) rgba.putInt(xwd.getInt(firstRow + y * rowBytes + 4 * x) << 8 | 0xFF);
        }
        return Picture.of(width, height, rgba.flip());
    }

    @Override
    public void close() {
        server.destroy();
        server.onExit().join();
    }
}
