package dev.vestige.window;

import dev.vestige.window.Events.Event;
import dev.vestige.window.Events.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Plays events into the keyboard and the mouse, and tells the listeners of each. It knows nothing of GLFW. */
final class Input {
    final Events events = new Events();
    final Keyboard keyboard = new Keyboard();
    final Mouse mouse = new Mouse();

    /** Replaced at each change, so that a listener may add or remove one. */
    private List<InputListener> listeners = List.of();

    private boolean focused;
    private boolean delivering;

    boolean isFocused() {
        return focused;
    }

    void addListener(InputListener listener) {
        if (listeners.contains(Objects.requireNonNull(listener, "listener"))) {
            throw new IllegalArgumentException(listener + " is already listening; a listener can be added once");
        }
        List<InputListener> changed = new ArrayList<>(listeners);
        changed.add(listener);
        listeners = changed;
    }

    void removeListener(InputListener listener) {
        List<InputListener> changed = new ArrayList<>(listeners);
        if (!changed.remove(listener)) {
            throw new IllegalArgumentException(listener + " is not one of the " + changed.size() + " listeners");
        }
        listeners = changed;
    }

    void beginPoll() {
        if (delivering) throw new IllegalStateException("a listener cannot poll its window: it is called by a poll");
        keyboard.beginPoll();
        mouse.beginPoll();
    }

    /** Lets go of everything, as the native window that would have reported that is gone. */
    void abandon() {
        for (Key key : Key.values()) events.add(Kind.KEY_UP).key = key;
        for (Mouse.Button button : Mouse.Button.values()) events.add(Kind.BUTTON_UP).button = button;
        events.add(Kind.FOCUS_LOST);
    }

    void deliver() {
        delivering = true;
        try {
            for (Event event = events.take(); event != null; event = events.take()) {
                List<InputListener> told = apply(event) ? listeners : List.of();
                for (int i = 0; i < told.size(); i++) event.tell(told.get(i));
                events.recycle(event);
            }
        } finally {
            delivering = false;
        }
    }

    /** Returns whether the event is news. */
    private boolean apply(Event event) {
        return switch (event.kind) {
            case KEY_DOWN, KEY_UP -> keyboard.keys.set(event.key, event.kind == Kind.KEY_DOWN);
            case BUTTON_DOWN, BUTTON_UP -> mouse.buttons.set(event.button, event.kind == Kind.BUTTON_DOWN);
            case TEXT -> {
                keyboard.type(event.codePoint);
                yield true;
            }
            case MOVE, STEER -> {
                if (event.kind == Kind.MOVE) mouse.place(event.x, event.y);
                mouse.move(event.deltaX, event.deltaY);
                yield event.deltaX != 0 || event.deltaY != 0;
            }
            case WHEEL -> {
                mouse.turn(event.deltaX, event.deltaY);
                yield true;
            }
            case FOCUS_GAINED, FOCUS_LOST -> {
                boolean before = focused;
                focused = event.kind == Kind.FOCUS_GAINED;
                yield focused != before;
            }
            case KEY_REPEAT, GAMEPAD_CONNECTED, GAMEPAD_DISCONNECTED, GAMEPAD_DOWN, GAMEPAD_UP -> true;
        };
    }
}
