package dev.vestige.window;

import java.util.Arrays;
import org.lwjgl.glfw.GLFW;

/**
 * A window's mouse, as of its last {@link Window#poll}. Positions and distances are in pixels of the picture, from its top
 * left, on HiDPI displays too. Movements are those since the poll before.
 */
public final class Mouse {
    /** A mouse button. */
    public enum Button {
        // In GLFW's order.
        LEFT,
        RIGHT,
        MIDDLE
    }

    private static final int BUTTONS = Button.values().length;

    private final Switches buttons = new Switches(BUTTONS);
    private final float[] dragX = new float[BUTTONS];
    private final float[] dragY = new float[BUTTONS];
    private float x;
    private float y;
    private float wheel;

    Mouse() {}

    /** Pixels from the left edge. During a drag it may lie outside the window. */
    public float x() {
        return x;
    }

    /** Pixels from the top edge. During a drag it may lie outside the window. */
    public float y() {
        return y;
    }

    /** Whether the button is held. */
    public boolean isDown(Button button) {
        return buttons.isDown(button.ordinal());
    }

    /** Whether the button went down since the poll before, even if it is up again. */
    public boolean wasPressed(Button button) {
        return buttons.wasPressed(button.ordinal());
    }

    /** How far the mouse moved right with the button held. A drag that begins and ends between two polls counts. */
    public float dragX(Button button) {
        return dragX[button.ordinal()];
    }

    /** How far the mouse moved down with the button held. */
    public float dragY(Button button) {
        return dragY[button.ordinal()];
    }

    /** Notches that the wheel turned away from the user. A touchpad gives fractions. */
    public float wheel() {
        return wheel;
    }

    void onMove(float toX, float toY) {
        for (int button = 0; button < BUTTONS; button++) {
            if (buttons.isDown(button)) {
                dragX[button] += toX - x;
                dragY[button] += toY - y;
            }
        }
        x = toX;
        y = toY;
    }

    void onButton(int button, int action) {
        if (button >= BUTTONS) {
            return;
        }
        if (action == GLFW.GLFW_RELEASE) {
            buttons.release(button);
        } else {
            buttons.press(button);
        }
    }

    void onWheel(float notches) {
        wheel += notches;
    }

    void beginPoll() {
        buttons.forgetPresses();
        Arrays.fill(dragX, 0);
        Arrays.fill(dragY, 0);
        wheel = 0;
    }

    void releaseAll() {
        buttons.releaseAll();
    }
}
