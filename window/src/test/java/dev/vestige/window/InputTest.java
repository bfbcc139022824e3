package dev.vestige.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UNKNOWN;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_8;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_MIDDLE;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.GLFW_REPEAT;

import dev.vestige.window.Mouse.Button;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputTest {
    private final Mouse mouse = new Mouse();
    private final Keyboard keyboard = new Keyboard();

    @Test
    void aDragBetweenTwoPollsCountsOnlyWhileItsButtonIsDown() {
        mouse.onMove(10, 10);
        mouse.onButton(GLFW_MOUSE_BUTTON_RIGHT, GLFW_PRESS);
        mouse.onMove(25, 6);
        mouse.onButton(GLFW_MOUSE_BUTTON_RIGHT, GLFW_RELEASE);
        mouse.onMove(100, 90);

        assertThat(mouse.dragX(Button.RIGHT)).isEqualTo(15);
        assertThat(mouse.dragY(Button.RIGHT)).isEqualTo(-4);
        assertThat(mouse.dragX(Button.LEFT)).isZero();
        assertThat(mouse.wasPressed(Button.RIGHT)).isTrue();
        assertThat(mouse.isDown(Button.RIGHT)).isFalse();
        assertThat(mouse.x()).isEqualTo(100);
        assertThat(mouse.y()).isEqualTo(90);
    }

    @Test
    void aPollForgetsMovementsButNotWhatIsHeld() {
        mouse.onButton(GLFW_MOUSE_BUTTON_MIDDLE, GLFW_PRESS);
        mouse.onMove(5, 5);
        mouse.onWheel(1);
        mouse.onWheel(0.5f);
        assertThat(mouse.wheel()).isEqualTo(1.5f);

        mouse.beginPoll();

        assertThat(mouse.wheel()).isZero();
        assertThat(mouse.dragX(Button.MIDDLE)).isZero();
        assertThat(mouse.wasPressed(Button.MIDDLE)).isFalse();
        assertThat(mouse.isDown(Button.MIDDLE)).isTrue();
    }

    @Test
    void autoRepeatIsNotAPress() {
        keyboard.onKey(GLFW_KEY_SPACE, GLFW_PRESS);
        assertThat(keyboard.wasPressed(Key.SPACE)).isTrue();

        keyboard.beginPoll();
        keyboard.onKey(GLFW_KEY_SPACE, GLFW_REPEAT);

        assertThat(keyboard.wasPressed(Key.SPACE)).isFalse();
        assertThat(keyboard.isDown(Key.SPACE)).isTrue();
    }

    @Test
    void keysAndButtonsWithNoNameAreIgnored() {
        keyboard.onKey(GLFW_KEY_UNKNOWN, GLFW_PRESS);
        mouse.onButton(GLFW_MOUSE_BUTTON_8, GLFW_PRESS);

        assertThat(Key.values()).noneMatch(keyboard::isDown);
        assertThat(Button.values()).noneMatch(mouse::isDown);
    }

    @ParameterizedTest
    @CsvSource({"0,480", "640,-1", "16385,480"})
    void anImpossibleSizeIsRefusedWithTheValidRange(int width, int height) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Window.open("game", width, height))
                .withMessage("window 'game': size %dx%d is not from 1 to 16384 a side", width, height);
    }
}
