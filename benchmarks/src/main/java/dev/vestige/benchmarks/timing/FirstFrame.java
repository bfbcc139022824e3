package dev.vestige.benchmarks.timing;

import dev.vestige.benchmarks.scenes.OneCube;
import dev.vestige.benchmarks.scenes.Variant;
import dev.vestige.pipeline.settings.Quality;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.pipeline.settings.SceneColor;
import dev.vestige.pipeline.settings.Tier;
import dev.vestige.rhi.Rhi;
import dev.vestige.rhi.device.Capability;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.device.Validation;
import dev.vestige.rhi.resource.Format;
import dev.vestige.samples.options.Size;
import dev.vestige.samples.play.Canvas;
import dev.vestige.samples.play.Program;
import dev.vestige.samples.play.SceneProgram;
import dev.vestige.window.Window;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;

/**
 * The program that {@code bench startup} launches. It draws one frame and prints the clock. Its arguments come ready-parsed,
 * so that it loads only what a user's program would.
 */
public final class FirstFrame {
    /** Starts the line that has the clock, among whatever a driver prints. */
    static final String FINISHED = "finished at ";

    private static final String BEST = "-";

    private FirstFrame() {}

    /** The arguments for {@link #main}. */
    public static List<String> arguments(
            DeviceOptions options, RenderSettings settings, Variant variant, Size size, boolean windowed) {
        List<Object> values = new ArrayList<>(List.of(size.width(), size.height(), windowed, variant));
        values.addAll(List.of(
                Objects.requireNonNullElse(options.backend(), BEST), options.validation(), options.stateFilter()));
        values.add(options.hidden().size());
        values.addAll(options.hidden());
        values.addAll(List.of(settings.tier(), settings.quality(), settings.sceneColor()));
        values.addAll(settings.off());
        return values.stream().map(Object::toString).toList();
    }

    /** Takes {@link #arguments}. */
    public static void main(String[] args) {
        Iterator<String> next = Arrays.asList(args).iterator();
        int width = Integer.parseInt(next.next());
        int height = Integer.parseInt(next.next());
        boolean windowed = Boolean.parseBoolean(next.next());
        Variant variant = Variant.valueOf(next.next());
        DeviceOptions options = readOptions(next);
        RenderSettings settings = readSettings(next);

        try (Window window = windowed ? Window.open("Vestige", width, height) : null;
                Device device = Rhi.open(window == null ? options : options.withHost(window));
                Canvas canvas = new Canvas(device, Format.RGBA8_SRGB, width, height);
                Program program = new SceneProgram(device, settings, new OneCube(variant.shading()))) {
            if (window != null) window.poll();
            canvas.draw(program);
            device.waitIdle();
            System.out.println(FINISHED + System.currentTimeMillis());
        }
    }

    private static DeviceOptions readOptions(Iterator<String> next) {
        String backend = next.next();
        DeviceOptions options = DeviceOptions.DEFAULT
                .withBackend(backend.equals(BEST) ? null : backend)
                .withValidation(Validation.valueOf(next.next()));
        if (!Boolean.parseBoolean(next.next())) options = options.withoutStateFilter();
        for (int hidden = Integer.parseInt(next.next()); hidden > 0; hidden--) {
            options = options.without(Capability.valueOf(next.next()));
        }
        return options;
    }

    private static RenderSettings readSettings(Iterator<String> next) {
        RenderSettings settings = RenderSettings.DEFAULT
                .withTier(Tier.valueOf(next.next()))
                .withQuality(Quality.valueOf(next.next()))
                .withSceneColor(SceneColor.valueOf(next.next()));
        while (next.hasNext()) settings = settings.without(next.next());
        return settings;
    }
}
