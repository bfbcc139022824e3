package dev.vestige.integration.pipeline;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.vestige.scene.Camera;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** A row of the reference pictures' table. */
record ReferenceCase(Path model, String show, String animation, String time, String eye, String target, Path picture) {
    private static final Path ASSETS = Path.of(System.getProperty("vestige.assets"));

    static List<ReferenceCase> all() throws IOException {
        assumeTrue(Files.isDirectory(ASSETS), "the reference models and pictures are not in " + ASSETS);
        Path reference = ASSETS.resolve("reference");
        return Files.readAllLines(reference.resolve("cases.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(row -> new ReferenceCase(
                        ASSETS.resolve("gltf").resolve(row[0]),
                        row[1],
                        row[2],
                        row[3],
                        row[4],
                        row[5],
                        reference.resolve(row[6])))
                .toList();
    }

    static ReferenceCase named(String name) throws IOException {
        return all().stream().filter(row -> row.name().equals(name)).findFirst().orElseThrow();
    }

    String name() {
        return picture.getFileName().toString().replace(".png", "");
    }

    boolean isAnimated() {
        return !animation.equals("-");
    }

    /** The arguments of the command that should draw the picture. */
    String[] viewArguments(String backend, Path out) {
        List<String> arguments = new ArrayList<>(List.of(
                "view",
                model.toString(),
                "--backend",
                backend,
                "--validate",
                "--size",
                "256x256",
                "--show",
                show,
                "--eye",
                eye,
                "--target",
                target,
                "--fov",
                "40",
                "--out",
                out.toString()));
        if (isAnimated()) {
            arguments.addAll(List.of("--animation", animation, "--time", time));
        }
        return arguments.toArray(String[]::new);
    }

    Camera camera() {
        return Camera.perspective((float) Math.toRadians(40), 0.1f, 1000).lookAt(point(eye), point(target));
    }

    private static Vector3f point(String text) {
        String[] parts = text.split(",", -1);
        return new Vector3f(Float.parseFloat(parts[0]), Float.parseFloat(parts[1]), Float.parseFloat(parts[2]));
    }
}
