package dev.vestige.window;

import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;

/** A window's place and size, which outlast its native windows and its spells of full screen. */
final class Placement {
    private static final long NO_MONITOR = 0;

    // Its rectangle when it is not full screen, in the desktop's units.
    private final int[] left = new int[1];
    private final int[] top = new int[1];
    private int width;
    private int height;

    private final int[] measuredWidth = new int[1];
    private final int[] measuredHeight = new int[1];
    private final int[] pixelWidth = new int[1];
    private final int[] pixelHeight = new int[1];
    private final float[] contentScale = {1};
    private boolean placed;
    private boolean fillsMonitor;

    Placement(int width, int height) {
        this.width = width;
        this.height = height;
        pixelWidth[0] = width;
        pixelHeight[0] = height;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    int pixelWidth() {
        return pixelWidth[0];
    }

    int pixelHeight() {
        return pixelHeight[0];
    }

    float contentScale() {
        return contentScale[0];
    }

    double pixelsPerUnit() {
        return (double) pixelWidth[0] / Math.max(1, measuredWidth[0]);
    }

    /** Sets the size outside full screen. The handle is 0 if there is no native window. */
    void resize(long handle, int newWidth, int newHeight) {
        width = newWidth;
        height = newHeight;
        if (handle != 0 && !fillsMonitor) GLFW.glfwSetWindowSize(handle, width, height);
    }

    /** Puts a new native window where the last one was. */
    void restore(long handle) {
        if (placed) {
            // GLFW scaled the new window for its monitor, but the size that was carried over had been scaled already.
            GLFW.glfwSetWindowSize(handle, width, height);
            GLFW.glfwSetWindowPos(handle, left[0], top[0]);
        }
        placed = true;
        measure(handle);
    }

    /** Notes where a native window is that is about to be destroyed. */
    void remember(long handle) {
        if (!fillsMonitor) GLFW.glfwGetWindowPos(handle, left, top);
        fillsMonitor = false;
    }

    void measure(long handle) {
        GLFW.glfwGetWindowSize(handle, measuredWidth, measuredHeight);
        GLFW.glfwGetFramebufferSize(handle, pixelWidth, pixelHeight);
        GLFW.glfwGetWindowContentScale(handle, contentScale, null);
        // GLFW leaves full screen by itself when the monitor is unplugged.
        fillsMonitor = GLFW.glfwGetWindowMonitor(handle) != NO_MONITOR;
        if (!fillsMonitor && measuredWidth[0] > 0 && measuredHeight[0] > 0) {
            width = measuredWidth[0];
            height = measuredHeight[0];
        }
    }

    boolean fillsMonitor() {
        return fillsMonitor;
    }

    /** Fills the monitor that holds most of the window, in the video mode that it has, or goes back. */
    void setFullScreen(long handle, boolean fullScreen) {
        if (fullScreen == fillsMonitor) return;
        if (fullScreen) {
            GLFW.glfwGetWindowPos(handle, left, top);
            long monitor = monitorUnder();
            GLFWVidMode mode = monitor == NO_MONITOR ? null : GLFW.glfwGetVideoMode(monitor);
            if (mode == null) return;
            GLFW.glfwSetWindowMonitor(handle, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
        } else {
            GLFW.glfwSetWindowMonitor(handle, NO_MONITOR, left[0], top[0], width, height, GLFW.GLFW_DONT_CARE);
        }
        fillsMonitor = fullScreen;
    }

    private long monitorUnder() {
        PointerBuffer monitors = GLFW.glfwGetMonitors();
        long best = GLFW.glfwGetPrimaryMonitor();
        long mostShared = 0;
        int[] x = new int[1];
        int[] y = new int[1];
        while (monitors != null && monitors.hasRemaining()) {
            long monitor = monitors.get();
            GLFWVidMode mode = GLFW.glfwGetVideoMode(monitor);
            if (mode == null) continue;
            GLFW.glfwGetMonitorPos(monitor, x, y);
            long shared = overlap(left[0], width, x[0], mode.width()) * overlap(top[0], height, y[0], mode.height());
            if (shared > mostShared) {
                best = monitor;
                mostShared = shared;
            }
        }
        return best;
    }

    private static long overlap(int start, int length, int otherStart, int otherLength) {
        return Math.max(0, Math.min(start + length, otherStart + otherLength) - Math.max(start, otherStart));
    }
}
