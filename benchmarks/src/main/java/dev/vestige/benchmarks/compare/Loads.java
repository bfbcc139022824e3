package dev.vestige.benchmarks.compare;

import dev.vestige.benchmarks.compare.Runs.Line;
import dev.vestige.benchmarks.loading.Hills;
import dev.vestige.benchmarks.loading.LoadTimer;
import dev.vestige.benchmarks.timing.Launches;
import dev.vestige.samples.options.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Times the loading of models against jMonkeyEngine's glTF loader, and checks that both find the same triangles. */
final class Loads {
    static final String SCENE = "load";

    private static final List<String> KHRONOS = List.of(
            "Fox/Fox.glb",
            "CesiumMan/CesiumMan.glb",
            "MetalRoughSpheresNoTextures/MetalRoughSpheresNoTextures.glb",
            "NormalTangentTest/NormalTangentTest.glb",
            "LightsPunctualLamp/LightsPunctualLamp.gltf");

    private static final List<String> HEADER = List.of(
            "model", "triangles", "load", "jme, ms", "Vestige, ms", "ratio", "with levels of detail, ms", "ratio");

    /** A file of more bytes than this is loaded fewer times. */
    private static final long LARGE = 4 << 20;

    private final Runs runs;
    private final Results results;

    Loads(Runs runs, Results results) {
        this.runs = runs;
        this.results = results;
    }

    /** Races on some files, or with none, on Khronos's samples and two large generated models. */
    void race(List<Path> given) throws IOException {
        for (Path model : given.isEmpty() ? usualModels() : given) race(model.toAbsolutePath());
    }

    private List<Path> usualModels() throws IOException {
        List<Path> models = new ArrayList<>();
        for (String name : KHRONOS) {
            Path model = Path.of(System.getProperty("vestige.assets", ""), "gltf", name);
            if (!Files.exists(model)) throw new UsageException(model + ": is not there; give models with --model");
            models.add(model);
        }
        Path folder = Files.createDirectories(runs.peers.resolve("target/models"));
        models.add(Files.write(folder.resolve("terrain.glb"), Hills.glb(1, 500, 1)));
        models.add(Files.write(folder.resolve("town.glb"), Hills.glb(2000, 8, 20_000)));
        return models;
    }

    private void race(Path model) throws IOException {
        String loads = Files.size(model) > LARGE ? "5" : "40";
        List<Line> ours = new ArrayList<>();
        List<Line> theirs = new ArrayList<>();
        for (int round = 0; round < runs.rounds; round++) {
            ours.add(runs.run(Launches.command(LoadTimer.class, List.of(model.toString(), loads)), Map.of()));
            theirs.add(runs.run(runs.peer("jme", SCENE, "default", model.toString()), Map.of("FRAMES", loads)));
        }
        long triangles = (long) ours.get(0).number("triangles");
        long theirTriangles = (long) theirs.get(0).number("triangles");
        String count = triangles + (triangles == theirTriangles ? "" : ", but " + theirTriangles + " in jme");
        String name = model.getFileName().toString();
        for (String load : List.of("first", "warm")) {
            double peer = Runs.median(theirs, load + "_ms");
            double own = Runs.median(ours, load + "_ms");
            double levelled = Runs.median(ours, load + "_levels_ms");
            results.add(
                    HEADER,
                    name,
                    count,
                    load,
                    Results.millis(peer),
                    Results.millis(own),
                    Results.ratio(peer / own),
                    Results.millis(levelled),
                    Results.ratio(peer / levelled));
            String panel = "A model's " + load + " load, before its levels of detail";
            results.chart.add(panel, name.replaceFirst("(?<=.)\\.[^.]*$", ""), peer / own, null);
        }
    }
}
