package dev.vestige.samples.showcase;

import dev.vestige.pipeline.Renderer;
import dev.vestige.pipeline.WarmUp;
import dev.vestige.pipeline.view.Frame;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.scene.material.Color;

/** Warms a renderer up behind a progress bar. */
final class Loading {
    private static final Color TRACK = Color.srgb(0x3A4052);
    private static final Color BAR = Color.srgb(0xE8A050);
    private static final float BAR_HEIGHT = 8;

    private final Renderer renderer;
    private final Frame frame;
    private final WarmUp warmUp;
    private final Frame screen = new Frame();

    Loading(Renderer renderer, Frame frame, Texture target) {
        this.renderer = renderer;
        this.frame = frame;
        warmUp = renderer.startWarmUp(
                frame, target.descriptor().width(), target.descriptor().height());
        // The panel will lie over the frame, so its passes must have an overlay from the start.
        frame.overlay().rectangle(0, 0, 1, 1, TRACK);
    }

    /** Does a step and records the bar, or returns false if all is done. */
    boolean step(Texture target) {
        if (!warmUp.step()) {
            frame.overlay().clear();
            return false;
        }
        float width = target.descriptor().width() / 2f;
        float top = target.descriptor().height() / 2f;
        screen.overlay()
                .text("Preparing shaders", width / 2, top - 26, Color.WHITE)
                .rectangle(width / 2, top, width, BAR_HEIGHT, TRACK)
                .rectangle(width / 2, top, width * (float) warmUp.progress(), BAR_HEIGHT, BAR);
        renderer.render(screen, target);
        return true;
    }
}
