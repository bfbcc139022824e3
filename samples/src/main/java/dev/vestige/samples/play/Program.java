package dev.vestige.samples.play;

import dev.vestige.pipeline.report.FrameReport;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.scene.Scene;
import dev.vestige.window.Window;
import java.util.Optional;
import java.util.function.Function;

/** Something that draws frames on a device, and owns the resources that it made there. */
public interface Program extends AutoCloseable {
    /** The scene time between two frames, where no clock sets it. */
    double FRAME_SECONDS = 1.0 / 60;

    /** A stall longer than this is not made up for. */
    double LONGEST_STEP_SECONDS = 0.25;

    /**
     * A wish to go on with another device.
     *
     * @param backend the backend to try
     * @param opener makes the program that takes over, once the old one and its device are closed
     */
    record Move(String backend, Function<Device, Program> opener) {}

    /** Lets time pass. */
    void advance(double seconds);

    /**
     * Does a step of getting ready to play in a window, and records a loading screen. It returns false, and records nothing,
     * once it is ready.
     */
    default boolean load(Texture target) {
        return false;
    }

    /** Answers to a window's input, once after each poll. */
    default void steer(Window window) {}

    /** Where it wants to go on after this frame, if not on this device. */
    default Optional<Move> move() {
        return Optional.empty();
    }

    /** Records a frame to a {@link Canvas}'s texture, and does not submit it. */
    void draw(Texture target);

    /** What it draws, if a renderer does that. */
    default Optional<Scene> scene() {
        return Optional.empty();
    }

    /** The last frame's report, if a renderer drew it. */
    default Optional<FrameReport> report() {
        return Optional.empty();
    }

    @Override
    void close();
}
