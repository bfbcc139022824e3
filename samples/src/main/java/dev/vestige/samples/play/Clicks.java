package dev.vestige.samples.play;

import dev.vestige.scene.Camera;
import dev.vestige.scene.Ray;
import dev.vestige.window.Mouse;
import dev.vestige.window.Window;
import java.util.Optional;

/** Tells a click of the left button from a drag. */
public final class Clicks {
    private static final float MOST_PIXELS = 4;

    private float dragged;

    /** Starts with the button up. */
    public Clicks() {}

    /** Call this after each poll. It returns the ray under the mouse if a click has just ended. */
    public Optional<Ray> poll(Window window, Camera camera) {
        Mouse mouse = window.mouse();
        if (mouse.wasPressed(Mouse.Button.LEFT)) dragged = 0;
        dragged += Math.abs(mouse.dragX(Mouse.Button.LEFT)) + Math.abs(mouse.dragY(Mouse.Button.LEFT));
        return mouse.wasReleased(Mouse.Button.LEFT) && dragged <= MOST_PIXELS
                ? Optional.of(camera.rayThroughPixel(mouse.x(), mouse.y(), window.pixelWidth(), window.pixelHeight()))
                : Optional.empty();
    }
}
