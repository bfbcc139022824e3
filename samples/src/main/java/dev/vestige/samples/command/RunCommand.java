package dev.vestige.samples.command;

import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.samples.hello.Hello;
import dev.vestige.samples.hostgl.HostGlSample;
import dev.vestige.samples.options.Names;
import dev.vestige.samples.options.RenderOptions;
import dev.vestige.samples.options.Subcommand;
import dev.vestige.samples.swing.SwingSample;
import dev.vestige.window.NoDisplayException;
import java.util.OptionalInt;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = "Runs a sample: in a window, or headless with --out or with no display.",
        abbreviateSynopsis = true,
        sortOptions = false)
final class RunCommand extends Subcommand {
    @Parameters(paramLabel = "SAMPLE", description = "A name from 'vestige list'.")
    String name = "";

    @Mixin
    RenderOptions options = new RenderOptions();

    @Override
    public void run() {
        Sample sample = Names.parse(Sample.class, "sample", name);
        if (sample.isFixed()) options.requireFixedScene(name);
        if ((sample == Sample.SWING || sample == Sample.HOST_GL) && playedInOwnWindow(sample)) return;
        OptionalInt count = options.count();
        RenderSettings settings = options.settings();
        new Player(name, options, options.outputs(), err())
                .play("Vestige: " + name, device -> sample.open(device, settings, count, options.seedOffset()));
    }

    /** With no display, these two have only their scene to show. */
    private boolean playedInOwnWindow(Sample sample) {
        options.requireUnadjusted(name);
        try {
            if (sample == Sample.SWING) {
                SwingSample.play(options, Hello.shot());
            } else {
                HostGlSample.play(options, Hello.shot());
            }
            return true;
        } catch (NoDisplayException noDisplay) {
            return false;
        }
    }
}
