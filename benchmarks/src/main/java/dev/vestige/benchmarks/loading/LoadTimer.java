package dev.vestige.benchmarks.loading;

import dev.vestige.assets.Gltf;
import dev.vestige.benchmarks.timing.Stopwatch;
import dev.vestige.samples.options.Json;
import dev.vestige.scene.Model;
import dev.vestige.scene.ModelNode;
import dev.vestige.scene.Part;
import dev.vestige.scene.Scene;
import dev.vestige.scene.mesh.Likeness;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** A program that times loading a model, as SCENES.md defines it. It uses nothing that a first load would have to load. */
public final class LoadTimer {
    private static final double NANOS_PER_MS = 1e6;

    private LoadTimer() {}

    /** Takes a file and the number of warm loads to measure, after as many others, and prints one line of JSON. */
    public static void main(String[] args) {
        int measured = Integer.parseInt(args[1]);
        long[] loaded = new long[2 * measured];
        long[] levelled = new long[loaded.length];
        long triangles = 0;
        for (int i = 0; i < loaded.length; i++) {
            long start = System.nanoTime();
            Model model = Gltf.load(Path.of(args[0]));
            new Scene().add(model);
            loaded[i] = System.nanoTime() - start;
            triangles = awaitLevels(model);
            levelled[i] = System.nanoTime() - start;
        }
        Map<String, Object> line = new LinkedHashMap<>();
        line.put("peer", "vestige");
        line.put("scene", "load");
        line.put("first_ms", loaded[0] / NANOS_PER_MS);
        line.put("warm_ms", warmMs(loaded));
        line.put("first_levels_ms", levelled[0] / NANOS_PER_MS);
        line.put("warm_levels_ms", warmMs(levelled));
        line.put("triangles", triangles);
        System.out.println(Json.of(line));
    }

    /** Waits for the levels of detail as a first frame would, and returns the number of triangles shown. */
    private static long awaitLevels(Model model) {
        long triangles = 0;
        for (ModelNode node : model.nodes()) {
            for (Part part : node.parts()) {
                for (Likeness likeness : Likeness.values()) part.mesh().levels(likeness);
                triangles += part.mesh().primitiveCount();
            }
        }
        return triangles;
    }

    private static double warmMs(long[] nanos) {
        return Stopwatch.median(Arrays.copyOfRange(nanos, nanos.length / 2, nanos.length)) / NANOS_PER_MS;
    }
}
