package dev.vestige.benchmarks;

import dev.vestige.benchmarks.timing.Stopwatch;
import dev.vestige.benchmarks.timing.Timings;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.surface.Surface;
import dev.vestige.samples.options.Progress;
import dev.vestige.samples.play.Canvas;
import dev.vestige.samples.play.Program;
import dev.vestige.window.Window;
import org.jspecify.annotations.Nullable;

/** Draws a scene's frames one by one, each to its end. Frame n shows time n / 60. */
final class FrameLoop {
    private final Device device;
    private final @Nullable Window window;
    private final Canvas canvas;
    private final Program program;
    private final Progress progress;
    private int frame;

    FrameLoop(Device device, @Nullable Window window, Canvas canvas, Program program, Progress progress) {
        this.device = device;
        this.window = window;
        this.canvas = canvas;
        this.program = program;
        this.progress = progress;
        device.surface().ifPresent(surface -> surface.setPacing(Surface.Pacing.IMMEDIATE));
    }

    /** Draws frames until so many have been drawn in all. */
    void drawUntil(int frames) {
        while (frame < frames) {
            record();
            device.waitIdle();
            show();
        }
    }

    Timings time(int frames) {
        Stopwatch stopwatch = new Stopwatch(frames);
        for (int i = 0; i < frames; i++) {
            stopwatch.begin();
            record();
            stopwatch.submitted();
            device.waitIdle();
            stopwatch.finished();
            show();
        }
        return stopwatch.stop();
    }

    private void record() {
        program.advance(frame++ == 0 ? 0 : Program.FRAME_SECONDS);
        canvas.draw(program);
        device.submit();
    }

    /** Not timed, as the peers' buffer swap is not. */
    private void show() {
        if (window != null) {
            window.poll();
            device.surface().orElseThrow().present(canvas.texture());
            device.waitIdle();
        }
        progress.step();
    }
}
