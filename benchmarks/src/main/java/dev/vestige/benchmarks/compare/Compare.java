package dev.vestige.benchmarks.compare;

import dev.vestige.samples.options.Subcommand;
import dev.vestige.samples.options.UsageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the chosen contests and trials, prints their tables, and saves those with a chart. */
@Command(
        name = "compare",
        description = "Times Vestige against other engines and its own baselines. benchmarks/peers/compare calls it.")
public final class Compare extends Subcommand {
    @Option(names = "--peers", paramLabel = "FOLDER", required = true, description = "The project's benchmarks/peers.")
    Path peers = Path.of("");

    @Option(names = "--model", paramLabel = "FILE", description = "For load, a glTF file in place of the usual ones.")
    List<Path> models = new ArrayList<>();

    @Parameters(paramLabel = "SCENE", description = "Default: all.")
    List<String> chosen = new ArrayList<>();

    @Override
    public void run() {
        List<String> scenes = Stream.of(Contests.scenes(), List.of(Loads.SCENE, Backends.SCENE), Baselines.scenes())
                .flatMap(List::stream)
                .toList();
        for (String scene : chosen) {
            if (!scenes.contains(scene)) throw UsageException.unknown("scene", scene, scenes);
        }
        for (Path model : models) {
            if (!Files.isRegularFile(model)) throw new UsageException("--model: " + model + " is not a file");
        }
        List<String> wanted = chosen.isEmpty() ? scenes : chosen;
        Runs runs = new Runs(peers, err());
        Results results = new Results();
        try {
            Files.createDirectories(runs.pictures);
            new Contests(runs, results).race(wanted);
            if (wanted.contains(Loads.SCENE)) new Loads(runs, results).race(models);
            if (wanted.contains(Backends.SCENE)) Backends.race(runs, results);
            new Baselines(runs, results).race(wanted);
            out().print(results.tables());
            out().flush();
            results.save(peers.resolve("target"), runs.conditions());
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
        if (!results.allMatch()) throw new IllegalStateException("some pictures differ; see " + runs.pictures);
    }
}
