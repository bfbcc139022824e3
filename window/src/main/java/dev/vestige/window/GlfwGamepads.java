package dev.vestige.window;

import java.nio.ByteBuffer;
import java.util.Objects;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;
import org.lwjgl.system.MemoryUtil;

/** The joysticks for which GLFW has a mapping. */
final class GlfwGamepads implements GamepadSource {
    private final GLFWGamepadState state = GLFWGamepadState.create();

    @Override
    public boolean read(int device, boolean[] buttons, float[] axes) {
        if (!GLFW.glfwGetGamepadState(device, state)) return false;
        for (int i = 0; i < buttons.length; i++) buttons[i] = state.buttons(i) == GLFW.GLFW_PRESS;
        for (int i = 0; i < axes.length; i++) axes[i] = state.axes(i);
        return true;
    }

    @Override
    public String name(int device) {
        return Objects.requireNonNullElse(GLFW.glfwGetGamepadName(device), "");
    }

    static void addMappings(String lines) {
        ByteBuffer text = MemoryUtil.memUTF8(lines);
        try {
            GLFW.glfwUpdateGamepadMappings(text);
        } finally {
            MemoryUtil.memFree(text);
        }
    }
}
