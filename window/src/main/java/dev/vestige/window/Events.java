package dev.vestige.window;

import java.util.ArrayDeque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Input that waits to be delivered. Listeners cannot run inside GLFW's callbacks, where an exception would be lost and
 * most calls are forbidden. The events are used again, so a steady stream allocates nothing.
 */
final class Events {
    enum Kind {
        KEY_DOWN,
        KEY_REPEAT,
        KEY_UP,
        TEXT,
        BUTTON_DOWN,
        BUTTON_UP,
        /** To x and y, by deltaX and deltaY. */
        MOVE,
        /** By deltaX and deltaY, while the pointer is captured. */
        STEER,
        WHEEL,
        FOCUS_GAINED,
        FOCUS_LOST,
        GAMEPAD_CONNECTED,
        GAMEPAD_DISCONNECTED,
        GAMEPAD_DOWN,
        GAMEPAD_UP
    }

    /** Its kind says which fields count. */
    static final class Event {
        Kind kind = Kind.MOVE;
        Key key = Key.A;
        Mouse.Button button = Mouse.Button.LEFT;
        Gamepad.Button gamepadButton = Gamepad.Button.A;

        @Nullable
        Gamepad gamepad;

        int codePoint;
        float x;
        float y;
        float deltaX;
        float deltaY;

        Event at(float toX, float toY) {
            x = toX;
            y = toY;
            return this;
        }

        Event by(float across, float along) {
            deltaX = across;
            deltaY = along;
            return this;
        }

        void tell(InputListener listener) {
            switch (kind) {
                case KEY_DOWN -> listener.keyPressed(key);
                case KEY_REPEAT -> listener.keyRepeated(key);
                case KEY_UP -> listener.keyReleased(key);
                case TEXT -> listener.textTyped(codePoint);
                case BUTTON_DOWN -> listener.buttonPressed(button);
                case BUTTON_UP -> listener.buttonReleased(button);
                case MOVE, STEER -> listener.mouseMoved(deltaX, deltaY);
                case WHEEL -> listener.wheelTurned(deltaX, deltaY);
                case FOCUS_GAINED, FOCUS_LOST -> listener.focusChanged(kind == Kind.FOCUS_GAINED);
                case GAMEPAD_CONNECTED -> listener.gamepadConnected(gamepad());
                case GAMEPAD_DISCONNECTED -> listener.gamepadDisconnected(gamepad());
                case GAMEPAD_DOWN -> listener.gamepadPressed(gamepad(), gamepadButton);
                case GAMEPAD_UP -> listener.gamepadReleased(gamepad(), gamepadButton);
            }
        }

        private Gamepad gamepad() {
            return Objects.requireNonNull(gamepad);
        }
    }

    private final ArrayDeque<Event> waiting = new ArrayDeque<>();
    private final ArrayDeque<Event> spare = new ArrayDeque<>();

    /** Appends an event, and returns it to be filled in. */
    Event add(Kind kind) {
        Event event = spare.isEmpty() ? new Event() : spare.pop();
        event.kind = kind;
        waiting.add(event);
        return event;
    }

    /** Removes and returns the oldest, or null. The caller gives it back to {@link #recycle}. */
    @Nullable
    Event take() {
        return waiting.poll();
    }

    void recycle(Event event) {
        spare.push(event);
    }
}
