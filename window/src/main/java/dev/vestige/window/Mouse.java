package dev.vestige.window;

import java.util.Arrays;

/**
 * A window's mouse, as of its last {@link Window#poll}, or a {@link RenderPanel}'s, as of the frame being painted.
 * Positions and distances are in pixels of the picture, from its top
 * left, on HiDPI displays too. Movements are those since the poll before.
 */
public final class Mouse {
    /** A mouse button. */
    public enum Button {
        // In GLFW's order.
        LEFT,
        RIGHT,
        MIDDLE,
        BACK,
        FORWARD
    }

    private static final Button[] BUTTONS = Button.values();

    final Switches buttons = new Switches(BUTTONS.length);

    private final float[] dragX = new float[BUTTONS.length];
    private final float[] dragY = new float[BUTTONS.length];
    private float x;
    private float y;
    private float deltaX;
    private float deltaY;
    private float wheel;
    private float wheelAcross;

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
        return buttons.isDown(button);
    }

    /** Whether the button went down since the poll before, even if it is up again. */
    public boolean wasPressed(Button button) {
        return buttons.wasPressed(button);
    }

    /** Whether the button came up since the poll before, even if it is down again. */
    public boolean wasReleased(Button button) {
        return buttons.wasReleased(button);
    }

    /** How far the mouse moved right: in pixels or, while it is {@linkplain Cursor#CAPTURED captured}, in its own counts. */
    public float deltaX() {
        return deltaX;
    }

    /** How far the mouse moved down; see {@link #deltaX}. */
    public float deltaY() {
        return deltaY;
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

    /** Notches that the wheel or the touchpad scrolled to the right. */
    public float wheelAcross() {
        return wheelAcross;
    }

    void place(float toX, float toY) {
        x = toX;
        y = toY;
    }

    void move(float right, float down) {
        deltaX += right;
        deltaY += down;
        for (Button button : BUTTONS) {
            if (buttons.isDown(button)) {
                dragX[button.ordinal()] += right;
                dragY[button.ordinal()] += down;
            }
        }
    }

    void turn(float across, float away) {
        wheelAcross += across;
        wheel += away;
    }

    void beginPoll() {
        buttons.beginPoll();
        Arrays.fill(dragX, 0);
        Arrays.fill(dragY, 0);
        deltaX = 0;
        deltaY = 0;
        wheel = 0;
        wheelAcross = 0;
    }
}
