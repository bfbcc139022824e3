package dev.vestige.integration.embedding;

import dev.vestige.pipeline.Renderer;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.scene.Actor;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Scene;
import dev.vestige.window.Mouse;
import dev.vestige.window.Painter;
import dev.vestige.window.RenderPanel;
import java.awt.Container;

/** The examples of the page on embedding that need a toolkit. */
final class PanelSnippets {
    private PanelSnippets() {}

    static void addPanel(Container frame, Scene scene, Camera camera, Actor model) {
        // snippet: swing-panel
        RenderPanel panel = new RenderPanel((device, mouse) -> new Painter() {
            private final Renderer renderer = Renderer.create(device);
            private float yaw;

            @Override
            public void paint(Texture target, double seconds) {
                yaw += 0.01f * mouse.dragX(Mouse.Button.LEFT);
                model.setYaw(yaw);
                scene.advance(seconds);
                renderer.render(scene, camera, target);
            }

            @Override
            public void close() {
                renderer.close();
            }
        });
        frame.add(panel);
        panel.execute(() -> model.play("Wave")); // how other threads change the scene
        // end snippet
    }
}
