package dev.vestige.samples.command;

import dev.vestige.pipeline.report.FrameReport;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Format;
import dev.vestige.samples.options.Outputs;
import dev.vestige.samples.options.Progress;
import dev.vestige.samples.options.RenderOptions;
import dev.vestige.samples.options.Size;
import dev.vestige.samples.play.Canvas;
import dev.vestige.samples.play.Program;
import dev.vestige.scene.material.Image;
import dev.vestige.window.NoDisplayException;
import dev.vestige.window.Window;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.function.Function;

/** Plays a program as the options say: in a window, or headless with {@code --out} or with no display. */
final class Player {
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
            playHeadless(opener, outputs);
            return;
        }
        try (Window window =
                Window.open(title, options.size().width(), options.size().height())) {
            outputs.save(null, new WindowPlayer(name, window, options, err).play(opener));
        } catch (NoDisplayException noDisplay) {
            if (outputs.hasReport()) {
                playHeadless(opener, outputs);
            } else {
                Path picture = Path.of(name + ".png");
                playHeadless(opener, outputs.withPicture(picture));
                err.println("vestige: wrote " + picture + " (" + noDisplay.getMessage() + ")");
            }
        }
    }

    private void playHeadless(Function<Device, Program> opener, Outputs files) {
        Size size = options.size();
        Image picture;
        FrameReport report;
        try (Device device = options.openDevice(null);
                Canvas canvas = new Canvas(device, Format.RGBA8_SRGB, size.width(), size.height());
                Program program = opener.apply(device)) {
            options.adjust(program, name);
            drawHeadless(device, canvas, program);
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
}
