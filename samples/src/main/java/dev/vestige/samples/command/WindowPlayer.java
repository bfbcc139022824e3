package dev.vestige.samples.command;

import dev.vestige.pipeline.report.FrameReport;
import dev.vestige.rhi.Rhi;
import dev.vestige.rhi.device.BackendUnavailableException;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.surface.Surface;
import dev.vestige.samples.options.RenderOptions;
import dev.vestige.samples.play.Canvas;
import dev.vestige.samples.play.Program;
import dev.vestige.window.Key;
import dev.vestige.window.Window;
import java.io.PrintWriter;
import java.util.function.Function;

/** Plays a program in a window until the user leaves, on one device after another if the program asks for that. */
final class WindowPlayer {
    private final String name;
    private final Window window;
    private final RenderOptions options;
    private final PrintWriter err;
    private final boolean followsClock;
    private long framesLeft;
    private boolean paused;

    WindowPlayer(String name, Window window, RenderOptions options, PrintWriter err) {
        this.name = name;
        this.window = window;
        this.options = options;
        this.err = err;
        followsClock = options.frames().isEmpty();
        framesLeft = followsClock ? Long.MAX_VALUE : options.frames().getAsInt();
    }

    /** Returns the last frame's report. */
    FrameReport play(Function<Device, Program> first) {
        Function<Device, Program> opener = device -> adjusted(first.apply(device));
        Device next = options.openDevice(window);
        while (true) {
            String backend = next.info().backend();
            Program.Move move;
            try (Device device = next;
                    Canvas canvas = new Canvas(device, Format.RGBA8_SRGB, 1, 1);
                    Program program = opener.apply(device)) {
                draw(device.surface().orElseThrow(), canvas, program);
                if (program.move().isEmpty() || framesLeft == 0) return canvas.report(program, name);
                move = program.move().get();
            }
            opener = move.opener();
            next = openEither(move.backend(), backend);
        }
    }

    /** Only the first program is adjusted, since those that take over have its scene. */
    private Program adjusted(Program program) {
        try {
            options.adjust(program, name);
            return program;
        } catch (RuntimeException e) {
            program.close();
            throw e;
        }
    }

    private Device openEither(String wanted, String working) {
        DeviceOptions usual = options.deviceOptions().withHost(window);
        try {
            return Rhi.open(usual.withBackend(wanted));
        } catch (BackendUnavailableException e) {
            err.println("vestige: staying on " + working + ": " + e.getMessage());
            return Rhi.open(usual.withBackend(working));
        }
    }

    /** Always draws a first frame, so that there is one to report however soon the window is closed. */
    private void draw(Surface surface, Canvas canvas, Program program) {
        boolean staying = load(surface, canvas, program);
        present(surface, canvas, program);
        long thenNanos = System.nanoTime();
        while (staying && framesLeft > 0 && program.move().isEmpty() && poll()) {
            long nowNanos = System.nanoTime();
            double elapsed = Math.min((nowNanos - thenNanos) * 1e-9, Program.LONGEST_STEP_SECONDS);
            thenNanos = nowNanos;
            paused ^= window.keyboard().wasPressed(Key.SPACE);
            if (!paused) program.advance(followsClock ? elapsed : Program.FRAME_SECONDS);
            program.steer(window);
            present(surface, canvas, program);
        }
    }

    /** Shows a program's loading screen, and returns whether the user has waited for its end. */
    private boolean load(Surface surface, Canvas canvas, Program program) {
        while (poll()) {
            fit(canvas, surface);
            if (!program.load(canvas.texture())) return true;
            surface.present(canvas.texture());
        }
        return false;
    }

    private boolean poll() {
        return window.poll() && !window.keyboard().wasPressed(Key.ESCAPE);
    }

    private static void fit(Canvas canvas, Surface surface) {
        canvas.resize(Math.max(1, surface.width()), Math.max(1, surface.height()));
    }

    private void present(Surface surface, Canvas canvas, Program program) {
        fit(canvas, surface);
        canvas.draw(program);
        surface.present(canvas.texture());
        framesLeft--;
    }
}
