package dev.vestige.window;

import static dev.vestige.window.Gamepad.Side.LEFT;
import static dev.vestige.window.Gamepad.Side.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.vestige.window.Gamepad.Button;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.glfw.GLFW;

class GamepadTest implements GamepadSource, InputListener {
    private final Map<Integer, float[]> plugged = new HashMap<>();
    private final boolean[] held = new boolean[GLFW.GLFW_GAMEPAD_BUTTON_LAST + 1];
    private final List<String> heard = new ArrayList<>();
    private final Input input = new Input();
    private final Gamepads gamepads = new Gamepads(this, input.events);
    private final Gamepad first = gamepads.player(0);

    @Override
    public boolean read(int device, boolean[] buttons, float[] axes) {
        if (!plugged.containsKey(device)) return false;
        System.arraycopy(held, 0, buttons, 0, held.length);
        System.arraycopy(plugged.get(device), 0, axes, 0, AXES);
        return true;
    }

    @Override
    public String name(int device) {
        return "device " + device;
    }

    @Override
    public void gamepadConnected(Gamepad gamepad) {
        heard.add(gamepad.name() + " is " + gamepad.player());
    }

    @Override
    public void gamepadDisconnected(Gamepad gamepad) {
        heard.add(gamepad.player() + " left");
    }

    @Override
    public void gamepadPressed(Gamepad gamepad, Button button) {
        heard.add(button + " down");
    }

    @Override
    public void gamepadReleased(Gamepad gamepad, Button button) {
        heard.add(button + " up");
    }

    private void plug(int device, float... axes) {
        plugged.put(device, Arrays.copyOf(axes, AXES));
        poll();
    }

    private void poll() {
        gamepads.poll();
        input.deliver();
    }

    @Test
    void aGamepadTakesTheLowestFreePlaceAndKeepsIt() {
        input.addListener(this);
        plug(5);
        plug(2);
        plugged.remove(5);
        poll();
        assertThat(first.isConnected()).isFalse();
        plug(9);
        assertThat(heard).containsExactly("device 5 is 0", "device 2 is 1", "0 left", "device 9 is 0");
        assertThat(gamepads.player(1).name()).isEqualTo("device 2");
    }

    @Test
    void aPressCountsOnceAndLeavingLetsGoOfEverything() {
        input.addListener(this);
        held[GLFW.GLFW_GAMEPAD_BUTTON_DPAD_LEFT] = true;
        plug(0, 1, 0, 0, 0, 1, 1);
        assertThat(first.wasPressed(Button.DPAD_LEFT)).isTrue();
        poll();
        assertThat(first.wasPressed(Button.DPAD_LEFT)).isFalse();
        assertThat(first.isDown(Button.DPAD_LEFT)).isTrue();

        plugged.clear();
        poll();
        assertThat(first.wasReleased(Button.DPAD_LEFT)).isTrue();
        assertThat(List.of(first.stickX(LEFT), first.trigger(RIGHT))).containsOnly(0f);
        assertThat(heard).containsExactly("device 0 is 0", "DPAD_LEFT down", "DPAD_LEFT up", "0 left");
    }

    @ParameterizedTest
    @CsvSource({"0.1,-0.15,0,0", "0.36,-0.48,0.3,0.4", "0,1,0,-1", "1,1,0.70711,-0.70711"})
    void aSticksDeadZoneIsRoundAndTheRestIsStretched(float rawX, float rawY, float x, float y) {
        plug(0, 0, 0, rawX, rawY);
        assertThat(new float[] {first.stickX(RIGHT), first.stickY(RIGHT), first.stickX(LEFT)})
                .containsExactly(new float[] {x, y, 0}, within(1e-5f));
    }

    @Test
    void aTriggerRunsFromZeroToOneOnceItHasReported() {
        first.setDeadZones(0, 0.2f);
        plug(0, 0, 0, 0, 0, -0.7f, 0);
        assertThat(List.of(first.trigger(LEFT), first.trigger(RIGHT))).containsOnly(0f);
        plug(0, 0, 0, 0, 0, 0, 1);
        assertThat(first.trigger(LEFT)).isCloseTo(0.375f, within(1e-6f));
        assertThat(first.trigger(RIGHT)).isEqualTo(1);
    }

    @Test
    void mistakesNameWhatIsValid() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> gamepads.player(16))
                .withMessageContaining("0 to 15");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> first.setDeadZones(0, 1))
                .withMessageContaining("below 1");
    }
}
