package dev.vestige.samples.command;

import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.device.Device;
import dev.vestige.samples.hello.Hello;
import dev.vestige.samples.play.Program;
import dev.vestige.samples.play.SceneProgram;
import dev.vestige.samples.triangle.Triangle;

/** The samples that {@code list} names and {@code run} plays. */
enum Sample {
    TRIANGLE("a turning triangle, drawn with the RHI alone"),
    HELLO("the README's program: an animated model, lit and framed");

    final String shows;

    Sample(String shows) {
        this.shows = shows;
    }

    Program open(Device device, RenderSettings settings) {
        return switch (this) {
            case TRIANGLE -> new Triangle(device);
            case HELLO -> new SceneProgram(device, settings, Hello.shot());
        };
    }
}
