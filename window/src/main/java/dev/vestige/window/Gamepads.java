package dev.vestige.window;

import dev.vestige.window.Events.Event;
import dev.vestige.window.Events.Kind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gives each device the lowest free player's place for as long as it stays, and turns its changes into events. */
final class Gamepads {
    private static final Gamepad.Button[] BUTTONS = Gamepad.Button.values();

    private final GamepadSource source;
    private final Events events;
    private final Gamepad[] players = new Gamepad[Gamepad.MAX_COUNT];
    private final @Nullable Gamepad[] ofDevice = new Gamepad[Gamepad.MAX_COUNT];
    private final boolean[] buttons = new boolean[BUTTONS.length];
    private final float[] axes = new float[GamepadSource.AXES];

    Gamepads(GamepadSource source, Events events) {
        this.source = source;
        this.events = events;
        for (int player = 0; player < players.length; player++) players[player] = new Gamepad(player);
    }

    Gamepad player(int player) {
        if (player < 0 || player >= players.length) {
            throw new IllegalArgumentException(
                    "the player is " + player + "; it must be from 0 to " + (players.length - 1));
        }
        return players[player];
    }

    void poll() {
        for (Gamepad gamepad : players) gamepad.buttons.beginPoll();
        for (int device = 0; device < ofDevice.length; device++) {
            Gamepad gamepad = ofDevice[device];
            if (source.read(device, buttons, axes)) {
                if (gamepad == null) gamepad = connect(device);
                gamepad.setAxes(axes);
                setButtons(gamepad);
            } else if (gamepad != null) {
                Arrays.fill(buttons, false);
                setButtons(gamepad);
                gamepad.disconnect();
                ofDevice[device] = null;
                events.add(Kind.GAMEPAD_DISCONNECTED).gamepad = gamepad;
            }
        }
    }

    private Gamepad connect(int device) {
        int player = 0;
        while (players[player].isConnected()) player++;
        Gamepad gamepad = players[player];
        gamepad.connect(source.name(device));
        ofDevice[device] = gamepad;
        events.add(Kind.GAMEPAD_CONNECTED).gamepad = gamepad;
        return gamepad;
    }

    private void setButtons(Gamepad gamepad) {
        for (int i = 0; i < BUTTONS.length; i++) {
            if (!gamepad.buttons.set(BUTTONS[i], buttons[i])) continue;
            Event event = events.add(buttons[i] ? Kind.GAMEPAD_DOWN : Kind.GAMEPAD_UP);
            event.gamepad = gamepad;
            event.gamepadButton = BUTTONS[i];
        }
    }
}
