package dev.vestige.window.internal;

import dev.vestige.rhi.spi.HiddenGlContexts;
import dev.vestige.rhi.surface.GlContext;
import org.lwjgl.glfw.GLFW;

/** Makes GL contexts on windows that are never shown. */
public final class HiddenWindows implements HiddenGlContexts {
    @Override
    public GlContext create(GlContext.Request request) {
        Glfw.connect();
        long window = Glfw.createGlWindow("Vestige", 1, 1, request);
        return new WindowContext(window) {
            @Override
            protected void destroyWindow() {
                GLFW.glfwDestroyWindow(window);
            }
        };
    }
}
