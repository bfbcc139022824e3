package dev.vestige.window;

import dev.vestige.window.Events.Kind;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;

/** Turns a native window's callbacks into events, and holds its pointer. */
final class NativeInput {
    private static final Mouse.Button[] BUTTONS = Mouse.Button.values();

    private final long handle;
    private final Events events;
    private final Placement placement;
    private final double[] lastX = new double[1];
    private final double[] lastY = new double[1];
    private boolean captured;

    NativeInput(long handle, Events events, Placement placement) {
        this.handle = handle;
        this.events = events;
        this.placement = placement;
        GLFW.glfwSetKeyCallback(handle, (window, code, scancode, action, modifiers) -> onKey(code, action));
        GLFW.glfwSetCharCallback(handle, (window, codePoint) -> events.add(Kind.TEXT).codePoint = codePoint);
        GLFW.glfwSetMouseButtonCallback(handle, (window, button, action, modifiers) -> onButton(button, action));
        GLFW.glfwSetCursorPosCallback(handle, (window, x, y) -> onMove(x, y));
        GLFW.glfwSetScrollCallback(
                handle, (window, left, away) -> events.add(Kind.WHEEL).by((float) (0 - left), (float) away));
        GLFW.glfwSetWindowFocusCallback(handle, (window, has) -> events.add(has ? Kind.FOCUS_GAINED : Kind.FOCUS_LOST));
    }

    private void onKey(int code, int action) {
        Key key = Key.of(code);
        if (key == null) return;
        Kind kind =
                switch (action) {
                    case GLFW.GLFW_PRESS -> Kind.KEY_DOWN;
                    case GLFW.GLFW_REPEAT -> Kind.KEY_REPEAT;
                    default -> Kind.KEY_UP;
                };
        events.add(kind).key = key;
    }

    private void onButton(int button, int action) {
        if (button >= BUTTONS.length) return;
        events.add(action == GLFW.GLFW_PRESS ? Kind.BUTTON_DOWN : Kind.BUTTON_UP).button = BUTTONS[button];
    }

    /** A captured pointer's position grows without bound, so the difference is taken before rounding to floats. */
    private void onMove(double x, double y) {
        double scale = captured ? 1 : placement.pixelsPerUnit();
        events.add(captured ? Kind.STEER : Kind.MOVE)
                .at((float) (x * scale), (float) (y * scale))
                .by((float) ((x - lastX[0]) * scale), (float) ((y - lastY[0]) * scale));
        lastX[0] = x;
        lastY[0] = y;
    }

    void setCursor(Cursor cursor) {
        captured = cursor == Cursor.CAPTURED;
        // It counts only while the pointer is captured.
        if (GLFW.glfwRawMouseMotionSupported()) {
            GLFW.glfwSetInputMode(handle, GLFW.GLFW_RAW_MOUSE_MOTION, GLFW.GLFW_TRUE);
        }
        GLFW.glfwSetInputMode(handle, GLFW.GLFW_CURSOR, cursor.mode);
        findPointer();
    }

    /** Takes the pointer's position anew after it or the window has jumped, which is no movement of the mouse. */
    void findPointer() {
        GLFW.glfwGetCursorPos(handle, lastX, lastY);
        onMove(lastX[0], lastY[0]);
    }

    void free() {
        Callbacks.glfwFreeCallbacks(handle);
    }
}
