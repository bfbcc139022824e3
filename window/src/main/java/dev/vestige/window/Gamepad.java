package dev.vestige.window;

import java.util.Arrays;

/**
 * One player's gamepad, as of the last {@link Window#poll}. Every make is mapped to the layout of an Xbox pad. While none
 * is connected, it reads as at rest. It is read whether or not the window has the focus.
 */
public final class Gamepad {
    /** The most that can be connected. */
    public static final int MAX_COUNT = 16;

    /** A button. A, B, X and Y are the lower, right, left and upper ones of the four on the right. */
    public enum Button {
        // In GLFW's order.
        A,
        B,
        X,
        Y,
        LEFT_BUMPER,
        RIGHT_BUMPER,
        BACK,
        START,
        GUIDE,
        LEFT_STICK,
        RIGHT_STICK,
        DPAD_UP,
        DPAD_RIGHT,
        DPAD_DOWN,
        DPAD_LEFT
    }

    /** Which stick or trigger. */
    public enum Side {
        LEFT,
        RIGHT
    }

    final Switches buttons = new Switches(Button.values().length);

    private final int player;
    private final float[] axes = new float[GamepadSource.AXES];
    private final boolean[] triggerHeard = new boolean[2];
    private boolean connected;
    private String name = "";
    private float stickDeadZone = 0.2f;
    private float triggerDeadZone = 0.1f;

    Gamepad(int player) {
        this.player = player;
    }

    /** Its index in {@link Window#gamepad}. */
    public int player() {
        return player;
    }

    /** Whether there is a gamepad here. */
    public boolean isConnected() {
        return connected;
    }

    /** The name of the one that is or was last here, or an empty one. */
    public String name() {
        return name;
    }

    /** Whether the button is held. */
    public boolean isDown(Button button) {
        return buttons.isDown(button);
    }

    /** Whether the button is down and was up at the poll before. */
    public boolean wasPressed(Button button) {
        return buttons.wasPressed(button);
    }

    /** Whether the button is up and was down at the poll before. */
    public boolean wasReleased(Button button) {
        return buttons.wasReleased(button);
    }

    /** How far a stick is pushed right, from -1 to 1. With {@link #stickY} it makes a vector no longer than 1. */
    public float stickX(Side side) {
        return axes[2 * side.ordinal()] * stickGain(side);
    }

    /** How far a stick is pushed up, away from the player, from -1 to 1. */
    public float stickY(Side side) {
        return 0 - axes[2 * side.ordinal() + 1] * stickGain(side);
    }

    /** The dead zone is round, so that it bends no direction. */
    private float stickGain(Side side) {
        float length = (float) Math.hypot(axes[2 * side.ordinal()], axes[2 * side.ordinal() + 1]);
        return length == 0 ? 0 : beyond(stickDeadZone, length) / length;
    }

    /** How far a trigger is pulled, from 0 to 1. */
    public float trigger(Side side) {
        float axis = axes[GamepadSource.TRIGGERS + side.ordinal()];
        return triggerHeard[side.ordinal()] ? beyond(triggerDeadZone, (axis + 1) / 2) : 0;
    }

    private static float beyond(float deadZone, float travel) {
        return Math.max(0, Math.min(1, (travel - deadZone) / (1 - deadZone)));
    }

    /**
     * Sets the shares of their travel in which the sticks and the triggers read 0: by default 0.2 and 0.1. The rest is
     * stretched to start from 0.
     *
     * @throws IllegalArgumentException if a share is not from 0 to below 1
     */
    public Gamepad setDeadZones(float sticks, float triggers) {
        if (!(sticks >= 0 && sticks < 1 && triggers >= 0 && triggers < 1)) {
            throw new IllegalArgumentException(
                    "the dead zones are " + sticks + " and " + triggers + "; each must be from 0 to below 1");
        }
        stickDeadZone = sticks;
        triggerDeadZone = triggers;
        return this;
    }

    void connect(String deviceName) {
        connected = true;
        name = deviceName;
    }

    void disconnect() {
        connected = false;
        Arrays.fill(axes, 0);
        Arrays.fill(triggerHeard, false);
    }

    void setAxes(float[] values) {
        System.arraycopy(values, 0, axes, 0, axes.length);
        // A trigger that is unmapped, or has yet to report, reads exactly 0, which would be half pulled.
        for (int side = 0; side < 2; side++) triggerHeard[side] |= axes[GamepadSource.TRIGGERS + side] != 0;
    }

    @Override
    public String toString() {
        return "gamepad " + player + (connected ? " '" + name + "'" : " (not connected)");
    }
}
