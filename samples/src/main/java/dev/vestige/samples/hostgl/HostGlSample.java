package dev.vestige.samples.hostgl;

import dev.vestige.pipeline.Renderer;
import dev.vestige.pipeline.report.FrameReport;
import dev.vestige.rhi.HostedDevice;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.surface.GlContext;
import dev.vestige.samples.options.Outputs;
import dev.vestige.samples.options.RenderOptions;
import dev.vestige.samples.options.Size;
import dev.vestige.samples.options.UsageException;
import dev.vestige.samples.play.Orbit;
import dev.vestige.samples.play.Program;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Scene;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Image;
import dev.vestige.window.Key;
import dev.vestige.window.NoDisplayException;
import dev.vestige.window.Window;
import java.util.Objects;

/** A scene drawn inside another program's context, over that program's backdrop and under its gauge. */
public final class HostGlSample {
    private HostGlSample() {}

    /**
     * Shows a shot until the window is closed or the frames are drawn.
     *
     * @throws NoDisplayException if there is no display
     */
    public static void play(RenderOptions options, Orbit orbit) {
        DeviceOptions deviceOptions = options.deviceOptions();
        String backend = Objects.requireNonNullElse(deviceOptions.backend(), "gl");
        boolean es = backend.equals("gles");
        GlContext.Api api = es ? GlContext.Api.OPENGL_ES : GlContext.Api.OPENGL;
        Outputs outputs = options.outputs();
        long frames = options.frames().orElse(outputs.hasPicture() ? 1 : Integer.MAX_VALUE);
        Size size = options.size();
        Image picture = null;
        FrameReport report;
        try (Window window = Window.open("Vestige: host-gl", size.width(), size.height())) {
            if (!es && !backend.equals("gl")) {
                throw new UsageException("--backend: host-gl needs gl or gles, not " + backend);
            }
            try (GlContext context =
                    window.createGlContext(new GlContext.Request(api, es ? 3 : 4, es ? 0 : 1, false))) {
                context.makeCurrent();
                context.setSwapInterval(1);
                orbit.scene().setBackground(Color.TRANSPARENT);
                try (Host host = new Host(context, es);
                        HostedDevice hosted = HostedDevice.open(api, context::functionAddress, deviceOptions);
                        Renderer renderer = Renderer.create(hosted.device(), options.settings())) {
                    long startNanos = System.nanoTime();
                    double seconds = 0;
                    boolean going = true;
                    for (long frame = 0; going; frame++) {
                        going = window.poll() && !window.keyboard().wasPressed(Key.ESCAPE) && frame + 1 < frames;
                        double now = options.frames().isPresent() || frame == 0
                                ? frame * Program.FRAME_SECONDS
                                : (System.nanoTime() - startNanos) * 1e-9;
                        orbit.advance(now - seconds);
                        orbit.steer(window);
                        seconds = now;
                        int width = Math.max(1, window.pixelWidth());
                        int height = Math.max(1, window.pixelHeight());
                        host.drawBefore(width, height, seconds);
                        draw(hosted, renderer, orbit.scene(), orbit.camera());
                        host.drawAfter(width, height, seconds);
                        if (!going && outputs.hasPicture()) {
                            picture = Image.wrap(width, height, host.read(width, height));
                        }
                        context.swapBuffers();
                    }
                    report = renderer.report();
                }
            }
        }
        outputs.save(picture, report);
    }

    private static void draw(HostedDevice hosted, Renderer renderer, Scene scene, Camera camera) {
        // snippet: host-turn
        hosted.begin();
        try {
            renderer.present(scene, camera); // into the host's draw framebuffer and viewport
        } finally {
            hosted.end();
        }
        // end snippet
    }
}
