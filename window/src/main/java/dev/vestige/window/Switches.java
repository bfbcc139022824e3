package dev.vestige.window;

import java.util.Arrays;

/** Keys or buttons: which are down, and which went down or up during the last poll, however briefly. */
final class Switches {
    private final boolean[] down;
    private final boolean[] pressed;
    private final boolean[] released;

    Switches(int count) {
        down = new boolean[count];
        pressed = new boolean[count];
        released = new boolean[count];
    }

    boolean isDown(Enum<?> which) {
        return down[which.ordinal()];
    }

    boolean wasPressed(Enum<?> which) {
        return pressed[which.ordinal()];
    }

    boolean wasReleased(Enum<?> which) {
        return released[which.ordinal()];
    }

    /** Returns whether that is a change. */
    boolean set(Enum<?> which, boolean isDown) {
        int index = which.ordinal();
        if (down[index] == isDown) return false;
        down[index] = isDown;
        pressed[index] |= isDown;
        released[index] |= !isDown;
        return true;
    }

    void beginPoll() {
        Arrays.fill(pressed, false);
        Arrays.fill(released, false);
    }
}
