package dev.vestige.window;

import org.lwjgl.glfw.GLFW;

/** What a window does with the mouse's pointer. */
public enum Cursor {
    /** It is shown, and may leave. */
    NORMAL(GLFW.GLFW_CURSOR_NORMAL),
    /** It is hidden while over the window, for a program that draws its own. */
    HIDDEN(GLFW.GLFW_CURSOR_HIDDEN),
    /**
     * It is hidden and held while the window has the focus, to steer a camera. The position stands still, and {@link
     * Mouse#deltaX} has no bounds and, where the platform allows, no acceleration.
     */
    CAPTURED(GLFW.GLFW_CURSOR_DISABLED);

    final int mode;

    Cursor(int mode) {
        this.mode = mode;
    }
}
