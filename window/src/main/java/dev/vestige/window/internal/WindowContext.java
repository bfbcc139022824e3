package dev.vestige.window.internal;

import dev.vestige.rhi.surface.GlContext;
import org.lwjgl.glfw.GLFW;

/** The GL context of a native window. The two end together, which {@link #close} leaves to the window's owner. */
public abstract class WindowContext implements GlContext {
    private final long window;
    private boolean closed;

    protected WindowContext(long window) {
        this.window = window;
    }

    /** Destroys the native window. Called once. */
    protected abstract void destroyWindow();

    @Override
    public void makeCurrent() {
        GLFW.glfwMakeContextCurrent(openWindow());
    }

    @Override
    public void release() {
        GLFW.glfwMakeContextCurrent(0);
    }

    @Override
    public long functionAddress(String name) {
        return GLFW.glfwGetProcAddress(name);
    }

    @Override
    public void setSwapInterval(int refreshes) {
        GLFW.glfwSwapInterval(refreshes);
    }

    @Override
    public void swapBuffers() {
        GLFW.glfwSwapBuffers(openWindow());
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            destroyWindow();
        }
    }

    private long openWindow() {
        if (closed) {
            throw new IllegalStateException("the GL context is closed");
        }
        return window;
    }
}
