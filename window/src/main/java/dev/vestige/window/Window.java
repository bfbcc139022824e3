package dev.vestige.window;

import dev.vestige.rhi.surface.GlContext;
import dev.vestige.rhi.surface.SurfaceHost;
import dev.vestige.window.internal.Glfw;
import dev.vestige.window.internal.WindowContext;
import java.util.List;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;

/**
 * A resizable desktop window. Open a device on it with {@code DeviceOptions.withHost}, and call {@link #poll} once a frame;
 * it appears at the first poll after that. It outlives its devices, so a program can change backend or recover from a lost
 * device and keep its window.
 *
 * <p>Use it on the thread that opened it, which on macOS must be the main thread of a JVM run with
 * {@code -XstartOnFirstThread}. Polling and reading input allocate nothing.
 */
public final class Window implements SurfaceHost, AutoCloseable {
    /** The most points along either side. */
    public static final int MAX_SIZE = 16384;

    private static final long NONE = 0;
    private static final double IDLE_WAIT_SECONDS = 0.05;

    private final Mouse mouse = new Mouse();
    private final Keyboard keyboard = new Keyboard();
    private final Thread thread = Thread.currentThread();
    private String title;

    // The native window belongs to one graphics API, so it comes and goes with the devices; these fields carry it over.
    private long handle = NONE;
    private final int[] left = new int[1];
    private final int[] top = new int[1];
    private final int[] width = new int[1];
    private final int[] height = new int[1];
    private final int[] pixelWidth = new int[1];
    private final int[] pixelHeight = new int[1];
    private final float[] contentScale = {1};
    private boolean placed;

    private boolean shown;
    private boolean hasGlContext;
    private boolean closeRequested;
    private boolean closed;

    private Window(String title, int width, int height) {
        this.title = title;
        this.width[0] = width;
        this.height[0] = height;
        pixelWidth[0] = width;
        pixelHeight[0] = height;
    }

    /**
     * Opens a window, which the caller closes. Its size is in points: a HiDPI display gives it more pixels.
     *
     * @throws NoDisplayException if there is no display
     * @throws IllegalArgumentException if a side is not from 1 to {@link #MAX_SIZE}
     */
    public static Window open(String title, int width, int height) {
        checkSize(title, width, height);
        Glfw.connect();
        return new Window(title, width, height);
    }

    /**
     * Takes in input and changes of size. While the window is minimised this waits a moment, so that a loop does not spin.
     *
     * @return whether to go on: false once the user or {@link #requestClose} has asked to close the window
     */
    public boolean poll() {
        checkUsable();
        mouse.beginPoll();
        keyboard.beginPoll();
        if (handle != NONE) {
            if (!shown) {
                show();
            }
            if (GLFW.glfwGetWindowAttrib(handle, GLFW.GLFW_ICONIFIED) == GLFW.GLFW_TRUE) {
                GLFW.glfwWaitEventsTimeout(IDLE_WAIT_SECONDS);
            } else {
                GLFW.glfwPollEvents();
            }
            measure();
            closeRequested |= GLFW.glfwWindowShouldClose(handle);
        }
        return !closeRequested;
    }

    /** Makes every later {@link #poll} return false, as the window's close button does. */
    public void requestClose() {
        closeRequested = true;
    }

    /** The mouse: always the same object. */
    public Mouse mouse() {
        return mouse;
    }

    /** The keyboard: always the same object. */
    public Keyboard keyboard() {
        return keyboard;
    }

    /** Changes the title. */
    public void setTitle(String title) {
        checkUsable();
        this.title = title;
        if (handle != NONE) {
            GLFW.glfwSetWindowTitle(handle, title);
        }
    }

    /**
     * Asks for another size, in points. The desktop may grant it later or not at all; a {@link #poll} notices.
     *
     * @throws IllegalArgumentException if a side is not from 1 to {@link #MAX_SIZE}
     */
    public void setSize(int width, int height) {
        checkUsable();
        checkSize(title, width, height);
        this.width[0] = width;
        this.height[0] = height;
        if (handle != NONE) {
            GLFW.glfwSetWindowSize(handle, width, height);
        }
    }

    /** How many pixels make a point: 2 on a typical HiDPI display. Scale text and icons by it. */
    public float contentScale() {
        return contentScale[0];
    }

    /** Pixels across, as of the last poll. */
    @Override
    public int pixelWidth() {
        return pixelWidth[0];
    }

    /** Pixels down, as of the last poll. */
    @Override
    public int pixelHeight() {
        return pixelHeight[0];
    }

    @Override
    public GlContext createGlContext(GlContext.Request request) {
        checkVacant();
        adopt(Glfw.createGlWindow(title, Math.max(1, width[0]), Math.max(1, height[0]), request));
        hasGlContext = true;
        return new WindowContext(handle) {
            @Override
            protected void destroyWindow() {
                hasGlContext = false;
                destroyNative();
            }
        };
    }

    @Override
    public List<String> vulkanExtensions() {
        checkUsable();
        return Glfw.vulkanExtensions();
    }

    @Override
    public long createVulkanSurface(long instance) {
        checkVacant();
        adopt(Glfw.createVulkanWindow(title, Math.max(1, width[0]), Math.max(1, height[0])));
        return Glfw.createVulkanSurface(instance, handle);
    }

    /** Closes the window; close its device first. Closing twice does nothing. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        checkUsable();
        closed = true;
        if (hasGlContext) {
            // Destroying it would take the context from under a device that is still open.
            GLFW.glfwHideWindow(handle);
        } else {
            destroyNative();
        }
        pixelWidth[0] = 0;
        pixelHeight[0] = 0;
    }

    private void adopt(long created) {
        destroyNative();
        handle = created;
        if (placed) {
            // GLFW scaled the new window for its monitor, but the size that was carried over had been scaled already.
            GLFW.glfwSetWindowSize(handle, Math.max(1, width[0]), Math.max(1, height[0]));
            GLFW.glfwSetWindowPos(handle, left[0], top[0]);
        }
        placed = true;
        measure();
    }

    /** Listening begins here, since native callbacks are slow to set up and a window that is not shown has no input. */
    private void show() {
        shown = true;
        GLFW.glfwSetKeyCallback(handle, (window, key, scancode, action, modifiers) -> keyboard.onKey(key, action));
        GLFW.glfwSetMouseButtonCallback(handle, (window, button, action, modifiers) -> mouse.onButton(button, action));
        GLFW.glfwSetCursorPosCallback(handle, (window, x, y) -> moveMouse(x, y));
        GLFW.glfwSetScrollCallback(handle, (window, across, away) -> mouse.onWheel((float) away));
        GLFW.glfwShowWindow(handle);
        double[] x = new double[1];
        double[] y = new double[1];
        GLFW.glfwGetCursorPos(handle, x, y);
        moveMouse(x[0], y[0]);
    }

    private void moveMouse(double x, double y) {
        double pixelsPerUnit = (double) pixelWidth[0] / Math.max(1, width[0]);
        mouse.onMove((float) (x * pixelsPerUnit), (float) (y * pixelsPerUnit));
    }

    private void measure() {
        GLFW.glfwGetWindowSize(handle, width, height);
        GLFW.glfwGetFramebufferSize(handle, pixelWidth, pixelHeight);
        GLFW.glfwGetWindowContentScale(handle, contentScale, null);
    }

    private void destroyNative() {
        if (handle == NONE) {
            return;
        }
        GLFW.glfwGetWindowPos(handle, left, top);
        if (shown) {
            Callbacks.glfwFreeCallbacks(handle);
        }
        GLFW.glfwDestroyWindow(handle);
        handle = NONE;
        shown = false;
        mouse.releaseAll();
        keyboard.releaseAll();
    }

    private static void checkSize(String title, int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIZE) {
            throw new IllegalArgumentException("window '" + title + "': size " + width + "x" + height
                    + " is not from 1 to " + MAX_SIZE + " a side");
        }
    }

    private void checkVacant() {
        checkUsable();
        if (hasGlContext) {
            throw new IllegalStateException(
                    "window '" + title + "' serves one device at a time: close the other first");
        }
    }

    private void checkUsable() {
        if (closed) {
            throw new IllegalStateException("window '" + title + "' is closed");
        }
        if (!thread.equals(Thread.currentThread())) {
            throw new IllegalStateException("window '" + title + "' belongs to thread '" + thread.getName() + "', not '"
                    + Thread.currentThread().getName() + "'");
        }
    }
}
