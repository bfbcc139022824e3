package dev.vestige.benchmarks;

import dev.vestige.benchmarks.timing.Stopwatch;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.samples.play.Program;
import dev.vestige.samples.play.SceneProgram;
import java.util.Map;
import java.util.TreeMap;

/**
 * What each feature adds to a frame. Two renderers, one of them without it, draw the same frames in turn, so that both
 * meet the same load on the machine. The cost is the median of the differences.
 */
final class FeatureCosts {
    private static final int WARM_UP_PAIRS = 3;

    private final Device device;
    private final Texture target;
    private final RenderSettings settings;
    private final SceneProgram whole;

    FeatureCosts(Device device, Texture target, RenderSettings settings, SceneProgram whole) {
        this.device = device;
        this.target = target;
        this.settings = settings;
        this.whole = whole;
    }

    /** Milliseconds, by the name of each feature that added to the last frame. Noise can make a small one negative. */
    Map<String, Double> measure(int pairs) {
        Map<String, Double> costs = new TreeMap<>();
        for (String feature : whole.report().orElseThrow().features()) costs.put(feature, costOf(feature, pairs));
        return costs;
    }

    private double costOf(String feature, int pairs) {
        long[] differences = new long[pairs];
        try (Program without = new SceneProgram(device, settings.without(feature), whole.shot())) {
            for (int pair = -WARM_UP_PAIRS; pair < pairs; pair++) {
                whole.advance(Program.FRAME_SECONDS);
                // Whichever draws first also poses the scene, so they take turns.
                long difference = pair % 2 == 0 ? nanos(whole) - nanos(without) : -nanos(without) + nanos(whole);
                if (pair >= 0) differences[pair] = difference;
            }
        }
        return Stopwatch.median(differences) / 1e6;
    }

    private long nanos(Program program) {
        long start = System.nanoTime();
        program.draw(target);
        device.waitIdle();
        return System.nanoTime() - start;
    }
}
