package dev.vestige.window;

/** The system's gamepads, numbered below {@link Gamepad#MAX_COUNT}, perhaps with gaps. */
interface GamepadSource {
    /** The left stick's x and y, the right's, and the left and right triggers: each from -1 to 1, with y down. */
    int AXES = 6;

    /** Where the triggers start among the axes. */
    int TRIGGERS = 4;

    /** Stores a device's buttons, in the order of {@link Gamepad.Button}, and its axes, or returns false if it is absent. */
    boolean read(int device, boolean[] buttons, float[] axes);

    String name(int device);
}
