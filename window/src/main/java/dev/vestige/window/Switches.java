package dev.vestige.window;

import java.util.Arrays;

/** Keys or buttons: which are down, and which went down during the last poll, however briefly. */
final class Switches {
    private final boolean[] down;
    private final boolean[] pressed;

    Switches(int count) {
        down = new boolean[count];
        pressed = new boolean[count];
    }

    boolean isDown(int index) {
        return down[index];
    }

    boolean wasPressed(int index) {
        return pressed[index];
    }

    void press(int index) {
        pressed[index] |= !down[index];
        down[index] = true;
    }

    void release(int index) {
        down[index] = false;
    }

    void forgetPresses() {
        Arrays.fill(pressed, false);
    }

    void releaseAll() {
        Arrays.fill(down, false);
    }
}
