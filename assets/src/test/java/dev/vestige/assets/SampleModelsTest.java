package dev.vestige.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.scene.Actor;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Hit;
import dev.vestige.scene.Model;
import dev.vestige.scene.Ray;
import dev.vestige.scene.Scene;
import dev.vestige.scene.material.AlphaMode;
import dev.vestige.scene.material.Image;
import dev.vestige.scene.mesh.Attribute;
import dev.vestige.scene.mesh.Mesh;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Real exporters' files, against pictures that another engine made of them. */
class SampleModelsTest {
    private final Map<Path, Model> loaded = new HashMap<>();

    @TestFactory
    Stream<DynamicTest> everyModelLoadsAndPlays() throws IOException {
        try (Stream<Path> files = Files.walk(SharedAssets.path("gltf"))) {
            List<Path> models = files.filter(file -> file.toString().matches(".*\\.(gltf|glb)"))
                    .sorted()
                    .toList();
            assertThat(models).isNotEmpty();
            return models.stream().map(file -> DynamicTest.dynamicTest(file.toString(), () -> loadAndPlay(file)));
        }
    }

    private static void loadAndPlay(Path file) {
        Scene scene = new Scene();
        Actor actor = scene.add(Gltf.load(file));
        assertThat(actor.bounds().radius()).isBetween(1e-3f, 1e3f);
        for (int clip = 0; clip < actor.model().clips().size(); clip++) {
            actor.play(clip).seek(actor.model().clip(clip).duration() / 3);
            assertThat(actor.bounds().radius()).isBetween(1e-3f, 1e3f);
        }
    }

    @TestFactory
    Stream<DynamicTest> raysFindTheOutlineInEachReferencePicture() throws IOException {
        return Files.readAllLines(SharedAssets.path("reference/cases.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .map(row -> DynamicTest.dynamicTest(row[6], () -> compareOutline(row)));
    }

    private void compareOutline(String[] row) {
        Scene scene = new Scene();
        Actor actor = scene.add(loaded.computeIfAbsent(SharedAssets.path("gltf/" + row[0]), Gltf::load));
        if (!row[2].equals("-")) actor.play(Integer.parseInt(row[2])).seek(Double.parseDouble(row[3]));
        Camera camera = Camera.perspective((float) Math.toRadians(40), 1, 2).lookAt(point(row[4]), point(row[5]));
        Image reference = Images.load(SharedAssets.path("reference/" + row[6]));
        int covered = 0;
        int wrong = 0;
        for (int y = 1; y < reference.height(); y += 3) {
            for (int x = 1; x < reference.width(); x += 3) {
                Ray ray = camera.rayThrough((x + 0.5f) / reference.width(), (y + 0.5f) / reference.height(), 1);
                Hit hit = scene.raycast(ray).orElse(null);
                boolean drawn = (reference.pixel(x, y) & 0xFF) != 0;
                if (drawn) covered++;
                if (drawn != (hit != null) && (drawn || isOpaque(hit))) wrong++;
            }
        }
        assertThat(wrong).as("rays that disagree, of %d on the model", covered).isLessThanOrEqualTo(covered / 100);
    }

    /** Rays know nothing of alpha, so they hit what the picture cuts out. */
    private static boolean isOpaque(Hit hit) {
        return hit.node().parts().get(hit.part()).material().alphaMode() == AlphaMode.OPAQUE;
    }

    private static Vector3f point(String text) {
        String[] xyz = text.split(",");
        return new Vector3f(Float.parseFloat(xyz[0]), Float.parseFloat(xyz[1]), Float.parseFloat(xyz[2]));
    }

    @Test
    void generatedTangentsEqualThoseThatAnExporterWrote() throws IOException {
        byte[] file = Files.readAllBytes(SharedAssets.path("gltf/NormalTangentMirrorTest/NormalTangentMirrorTest.glb"));
        String renamed = new String(file, StandardCharsets.ISO_8859_1).replace("\"TANGENT\"", "\"_ANGENT\"");
        Mesh given = Document.load(file).nodes().get(0).parts().get(0).mesh();
        Mesh made = Document.load(renamed.getBytes(StandardCharsets.ISO_8859_1))
                .nodes()
                .get(0)
                .parts()
                .get(0)
                .mesh();
        assertThat(made.attribute(Attribute.TANGENT)).isNotEqualTo(given.attribute(Attribute.TANGENT));
        float worst = 0;
        for (int corner = 0; corner < given.indexCount(); corner++) {
            worst = Math.max(worst, tangent(made, corner).distance(tangent(given, corner)));
        }
        assertThat(worst).isLessThan(0.002f);
    }

    private static Vector4f tangent(Mesh mesh, int corner) {
        FloatBuffer values =
                mesh.attribute(Attribute.TANGENT).position(4 * mesh.indices().get(corner));
        return new Vector4f(values.get(), values.get(), values.get(), values.get());
    }
}
