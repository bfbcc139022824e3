package dev.vestige.window;

import org.lwjgl.glfw.GLFW;

/** A window's keyboard, as of its last {@link Window#poll}. */
public final class Keyboard {
    private final Switches keys = new Switches(GLFW.GLFW_KEY_LAST + 1);

    Keyboard() {}

    /** Whether the key is held. */
    public boolean isDown(Key key) {
        return keys.isDown(key.code);
    }

    /** Whether the key went down since the poll before, even if it is up again. Auto-repeat does not count. */
    public boolean wasPressed(Key key) {
        return keys.wasPressed(key.code);
    }

    void onKey(int code, int action) {
        if (code == GLFW.GLFW_KEY_UNKNOWN) {
            return;
        }
        if (action == GLFW.GLFW_RELEASE) {
            keys.release(code);
        } else {
            keys.press(code);
        }
    }

    void beginPoll() {
        keys.forgetPresses();
    }

    void releaseAll() {
        keys.releaseAll();
    }
}
