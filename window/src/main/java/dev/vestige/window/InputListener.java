package dev.vestige.window;

/**
 * Hears a window's input in order, inside {@link Window#poll} and on its thread. During each call, the {@link Keyboard}
 * and the {@link Mouse} are as they were at that event: that is how to read the modifiers or the place of a click.
 *
 * <p>A listener may change or close the window, but not poll it. What it throws comes out of {@code poll}, and the events
 * after that one wait for the next.
 */
public interface InputListener {
    /** A key went down. */
    default void keyPressed(Key key) {}

    /** A key that is held repeated. */
    default void keyRepeated(Key key) {}

    /** A key came up, or the window lost the focus while it was down. */
    default void keyReleased(Key key) {}

    /** A character was typed; see {@link Keyboard#text}. */
    default void textTyped(int codePoint) {}

    /** A mouse button went down. */
    default void buttonPressed(Mouse.Button button) {}

    /** A mouse button came up, or the window lost the focus while it was down. */
    default void buttonReleased(Mouse.Button button) {}

    /** The mouse moved right and down by so much. */
    default void mouseMoved(float deltaX, float deltaY) {}

    /** The wheel turned; see {@link Mouse#wheelAcross} and {@link Mouse#wheel}. */
    default void wheelTurned(float across, float away) {}

    /** The window gained or lost the keyboard. */
    default void focusChanged(boolean focused) {}

    /** A gamepad was plugged in, or was there when gamepads were first polled. */
    default void gamepadConnected(Gamepad gamepad) {}

    /** A gamepad left, after its buttons came up. */
    default void gamepadDisconnected(Gamepad gamepad) {}

    /** A gamepad's button went down. */
    default void gamepadPressed(Gamepad gamepad, Gamepad.Button button) {}

    /** A gamepad's button came up. */
    default void gamepadReleased(Gamepad gamepad, Gamepad.Button button) {}
}
