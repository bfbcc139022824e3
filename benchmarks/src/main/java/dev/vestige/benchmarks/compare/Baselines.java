package dev.vestige.benchmarks.compare;

import dev.vestige.benchmarks.compare.Runs.Line;
import dev.vestige.benchmarks.compare.Runs.Measure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Times Vestige against its own baselines. */
final class Baselines {
    /**
     * A scene that Vestige draws in two ways.
     *
     * @param options those of the way that is judged
     * @param baseline those of the way that it is judged against
     * @param floor those of a run without the feature, whose time is taken off both; empty for none
     */
    private record Trial(String scene, String options, String baseline, String floor) {
        Trial(String scene, String options, String baseline) {
            this(scene, options, baseline, "");
        }

        List<String> sides() {
            return floor.isEmpty() ? List.of(baseline, options) : List.of(baseline, options, floor);
        }

        boolean drawsOnePicture() {
            return !options.startsWith("--count");
        }
    }

    private static final List<Trial> ALL = List.of(
            new Trial("chain", "--tier merged", "--tier multi-pass"),
            new Trial("chain", "--tier single-pass", "--tier single-pass --without pass-merging,stage-fusion"),
            new Trial("chain", "--scene-color rgba8", "--scene-color rgba16f"),
            new Trial("stains", "--count 100000", "--count 10"),
            new Trial("stains", "--variant default", "--variant boxes"),
            new Trial("stamping", "--variant default", "--variant full-copy"),
            new Trial("trample", "--variant default", "--variant full-field", "--variant none"),
            new Trial("wounds", "--variant default", "--variant plain-loop", "--variant none"),
            new Trial("projected", "--tier merged", "--without shadow-bounds,receiver-batching"));

    private final Runs runs;
    private final Results results;
    private final List<String> header;

    Baselines(Runs runs, Results results) {
        this.runs = runs;
        this.results = results;
        String traffic = "modelled MB read + written";
        header = List.of(
                "scene", "baseline", "ms", traffic, "Vestige " + runs.backend, "ms", traffic, "ratio", "pictures");
    }

    static List<String> scenes() {
        return ALL.stream().map(Trial::scene).distinct().toList();
    }

    void race(List<String> scenes) throws IOException {
        for (Trial trial : ALL) {
            if (scenes.contains(trial.scene())) race(trial);
        }
    }

    private void race(Trial trial) throws IOException {
        List<String> sides = trial.sides();
        List<List<Line>> lines =
                sides.stream().<List<Line>>map(side -> new ArrayList<>()).toList();
        for (int run = 0; run < sides.size() * runs.rounds; run++) {
            String side = sides.get(run % sides.size());
            List<String> command = runs.vestige(trial.scene(), List.of(side.split(" ")), picture(trial, side));
            lines.get(run % sides.size()).add(runs.run(command, Measure.FRAME));
        }
        double baseline = Runs.median(lines.get(0), "frame_ms");
        double judged = Runs.median(lines.get(1), "frame_ms");
        double floor = trial.floor().isEmpty() ? 0 : Runs.median(lines.get(2), "frame_ms");
        String over = trial.floor().isEmpty()
                ? ""
                : " in time added over `" + trial.floor() + "`, " + Results.millis(floor) + " ms";
        results.add(
                header,
                trial.scene(),
                "`" + trial.baseline() + "`",
                Results.millis(baseline),
                traffic(lines.get(0)),
                "`" + trial.options() + "`",
                Results.millis(judged),
                traffic(lines.get(1)),
                Results.ratio((baseline - floor) / (judged - floor)) + over,
                trial.drawsOnePicture()
                        ? results.judge(picture(trial, trial.baseline()), picture(trial, trial.options()))
                        : "");
    }

    private Path picture(Trial trial, String side) {
        return runs.pictures.resolve("vestige-" + trial.scene() + side.replaceAll("\\W+", "-") + ".png");
    }

    private static String traffic(List<Line> lines) {
        return String.format(
                Locale.ROOT,
                "%.1f + %.1f",
                Runs.median(lines, "modelled_bytes_read") / 1e6,
                Runs.median(lines, "modelled_bytes_written") / 1e6);
    }
}
