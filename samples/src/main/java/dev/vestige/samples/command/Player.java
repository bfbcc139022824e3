package dev.vestige.samples.command;

import dev.vestige.pipeline.report.FrameReport;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.surface.Surface;
import dev.vestige.samples.options.Outputs;
import dev.vestige.samples.options.Progress;
import dev.vestige.samples.options.RenderOptions;
import dev.vestige.samples.options.Size;
import dev.vestige.samples.play.Canvas;
import dev.vestige.samples.play.Program;
import dev.vestige.scene.material.Image;
import dev.vestige.window.Key;
import dev.vestige.window.NoDisplayException;
import dev.vestige.window.Window;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Plays a program as the options say: in a window, or headless with {@code --out} or with no display. */
final class Player {
    /** A stall longer than this is not made up for. */
    private static final double MAX_STEP_SECONDS = 0.25;

    private final String name;
    private final RenderOptions options;
    private final Outputs outputs;
    private final OptionalInt frames;
    private final PrintWriter err;

    /** Checks the options. The name is that of the picture that a run with no display and no output saves. */
    Player(String name, RenderOptions options, Outputs outputs, PrintWriter err) {
        this.name = name;
        this.options = options;
        this.outputs = outputs;
        this.frames = options.frames();
        this.err = err;
    }

    void play(String title, Function<Device, Program> opener) {
        if (outputs.hasPicture()) {
            play(null, opener, outputs);
            return;
        }
        try (Window window =
                Window.open(title, options.size().width(), options.size().height())) {
            play(window, opener, outputs);
        } catch (NoDisplayException noDisplay) {
            if (outputs.hasReport()) {
                play(null, opener, outputs);
            } else {
                Path picture = Path.of(name + ".png");
                play(null, opener, outputs.withPicture(picture));
                err.println("vestige: wrote " + picture + " (" + noDisplay.getMessage() + ")");
            }
        }
    }

    private void play(@Nullable Window window, Function<Device, Program> opener, Outputs files) {
        Size size = options.size();
        Image picture;
        FrameReport report;
        try (Device device = options.openDevice(window);
                Canvas canvas = new Canvas(device, Format.RGBA8_SRGB, size.width(), size.height());
                Program program = opener.apply(device)) {
            options.grade(program, name);
            if (window == null) {
                drawHeadless(device, canvas, program);
            } else {
                drawInWindow(window, device.surface().orElseThrow(), canvas, program);
            }
            report = canvas.report(program, name);
            picture = files.hasPicture() ? canvas.picture() : null;
        }
        // Only now is the run known to have succeeded: validation may fail it as late as the device's close.
        files.save(picture, report);
    }

    private void drawHeadless(Device device, Canvas canvas, Program program) {
        int total = frames.orElse(1);
        try (Progress progress = new Progress(err, name, total)) {
            for (int frame = 0; frame < total; frame++) {
                if (frame > 0) program.advance(Program.FRAME_SECONDS);
                canvas.draw(program);
                device.submit();
                progress.step();
            }
        }
    }

    /** Always draws a first frame, so that there is one to report however soon the window is closed. */
    private void drawInWindow(Window window, Surface surface, Canvas canvas, Program program) {
        long total = frames.isPresent() ? frames.getAsInt() : Long.MAX_VALUE;
        window.poll();
        present(surface, canvas, program);
        boolean paused = false;
        long thenNanos = System.nanoTime();
        for (long drawn = 1;
                drawn < total && window.poll() && !window.keyboard().wasPressed(Key.ESCAPE);
                drawn++) {
            long nowNanos = System.nanoTime();
            double elapsed = Math.min((nowNanos - thenNanos) * 1e-9, MAX_STEP_SECONDS);
            thenNanos = nowNanos;
            paused ^= window.keyboard().wasPressed(Key.SPACE);
            if (!paused) program.advance(frames.isPresent() ? Program.FRAME_SECONDS : elapsed);
            program.steer(window);
            present(surface, canvas, program);
        }
    }

    private static void present(Surface surface, Canvas canvas, Program program) {
        canvas.resize(Math.max(1, surface.width()), Math.max(1, surface.height()));
        canvas.draw(program);
        surface.present(canvas.texture());
    }
}
