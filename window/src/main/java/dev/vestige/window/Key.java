package dev.vestige.window;

import org.lwjgl.glfw.GLFW;

/** A key, named for its place on a US keyboard whatever the layout. */
public enum Key {
    ESCAPE(GLFW.GLFW_KEY_ESCAPE),
    SPACE(GLFW.GLFW_KEY_SPACE),
    ENTER(GLFW.GLFW_KEY_ENTER),
    LEFT_SHIFT(GLFW.GLFW_KEY_LEFT_SHIFT),
    LEFT(GLFW.GLFW_KEY_LEFT),
    RIGHT(GLFW.GLFW_KEY_RIGHT),
    UP(GLFW.GLFW_KEY_UP),
    DOWN(GLFW.GLFW_KEY_DOWN),
    W(GLFW.GLFW_KEY_W),
    A(GLFW.GLFW_KEY_A),
    S(GLFW.GLFW_KEY_S),
    D(GLFW.GLFW_KEY_D);

    final int code;

    Key(int code) {
        this.code = code;
    }
}
