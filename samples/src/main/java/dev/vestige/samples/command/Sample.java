package dev.vestige.samples.command;

import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.device.Device;
import dev.vestige.samples.hello.Hello;
import dev.vestige.samples.play.Program;
import dev.vestige.samples.play.SceneProgram;
import dev.vestige.samples.triangle.Triangle;
import dev.vestige.samples.views.Views;

/** The samples that {@code list} names and {@code run} plays. */
enum Sample {
    TRIANGLE("a turning triangle, drawn with the RHI alone"),
    HELLO("the README's program: an animated model, lit and framed"),
    VIEWS("split screen with a minimap, figures that aim a tool, a HUD and debug shapes");

    final String shows;

    Sample(String shows) {
        this.shows = shows;
    }

    Program open(Device device, RenderSettings settings) {
        return switch (this) {
            case TRIANGLE -> new Triangle(device);
            case HELLO -> new SceneProgram(device, settings, Hello.shot());
            case VIEWS -> new Views(device, settings);
        };
    }
}
