package dev.vestige.integration.command;

import static dev.vestige.integration.command.Outcome.vestige;
import static dev.vestige.rhi.testing.picture.PictureAssertions.assertMatches;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.vestige.benchmarks.Main;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.testing.junit.OnEachBackend;
import dev.vestige.rhi.testing.picture.Picture;
import dev.vestige.rhi.testing.picture.Tolerance;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class BenchTest {
    private static final String BRIEFLY = "--size 320x180 --warmup 0 --frames 1";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "objects --count 300",
                "static --count 3000",
                "post --count 30",
                "grass --count 3000",
                "draws --count 300",
                "startup"
            })
    void aScenePrintsThePeersFieldsOnOneLine(String scene) {
        String line = vestige("bench", scene, BRIEFLY, "--validate").assertClean();

        assertThat(line).hasLineCount(1);
        JsonNode json = new JsonMapper().readTree(line);
        assertThat(json.propertyNames())
                .startsWith(
                        "peer scene variant frame_ms submit_ms alloc_bytes_per_frame draws submit_cpu_ms process_cpu_ms mesa_noop"
                                .split(" "));
        assertThat(json.get("scene").asString()).isEqualTo(scene.split(" ")[0]);
        assertThat(json.get("frame_ms").asDouble()).isPositive();
        assertThat(json.get("draws").asInt()).isPositive();
    }

    @Test
    void anOperationPrintsItsTimesAtTwoSizesAndTheirGrowth() {
        String line = vestige("bench operations --variant add-nodes --count 500", BRIEFLY, "--validate")
                .assertClean();

        assertThat(line).hasLineCount(1);
        JsonNode json = new JsonMapper().readTree(line);
        assertThat(json.get("operation").asString()).isEqualTo("add-nodes");
        assertThat(json.get("small").asInt()).isEqualTo(50);
        assertThat(json.get("large").asInt()).isEqualTo(500);
        double slower = json.get("large_ms").asDouble() / json.get("small_ms").asDouble();
        assertThat(json.get("growth").asDouble()).isCloseTo(slower / 10, within(0.01 + slower / 500));
    }

    @Test
    @Tag("full")
    void everyOperationRuns() {
        assertThat(vestige("bench operations --count 20", BRIEFLY, "--validate").assertClean())
                .contains("move-one", "hits-wounds", "scatter");
    }

    @Test
    void operationsRefuseAnUnknownNameAndAPicture() {
        vestige("bench operations --variant none").assertFailed(2, "none", "add-nodes");
        vestige("bench operations --out", folder.resolve("out.png")).assertFailed(2, "--out", "no picture");
    }

    @Test
    void thePlainLoopDrawsTheSameWounds() {
        Picture wounded = picture("wounds");
        assertMatches("plain loop", wounded, picture("wounds --variant plain-loop"), new Tolerance(2, 0.001));
        assertThat(new Tolerance(24, 0.05).accepts(wounded, picture("wounds --variant none")))
                .isFalse();
    }

    @Test
    void theRendererAndTheRhiDrawTheSameCubes() {
        assertMatches(
                "cubes",
                picture("draws --count 2000"),
                decoded(picture("objects --count 2000")),
                new Tolerance(2, 0.002));
    }

    @Test
    void theCrowdIsCopiesOfTheModelInTheSameDraws() throws IOException {
        Path model = CubeFile.write(folder);
        List<JsonNode> reports = new ArrayList<>();
        for (int count : new int[] {4, 9}) {
            Path report = folder.resolve("report.json");
            vestige("bench crowd --validate --count", count, BRIEFLY, "--model", model, "--report", report)
                    .assertClean();
            reports.add(new JsonMapper().readTree(report));
        }

        assertThat(reports.get(1).get("triangles").asInt())
                .isGreaterThanOrEqualTo(reports.get(0).get("triangles").asInt() + 5 * 12);
        assertThat(reports.get(1).get("draws")).isEqualTo(reports.get(0).get("draws"));
    }

    @Test
    void aCrowdsModelMustExistAndHaveAClipAndIsNeverOverwritten() throws IOException {
        Path still =
                Files.writeString(folder.resolve("still.gltf"), CubeFile.text().replace("animations", "unused"));

        vestige("bench crowd --model", folder.resolve("none.glb")).assertFailed(2, "none.glb");
        vestige("bench crowd --model", still).assertFailed(2, "still.gltf", "no animation");
        vestige("bench crowd --model", still, "--report", still).assertFailed(2, "is the input");
    }

    @Test
    void stainsAndTheirBaselinesDrawTheSamePictures() {
        Picture stamped = picture("stains --count 60");
        assertThat(new Tolerance(24, 0.02).accepts(stamped, picture("stains --count 60 --without stains")))
                .isFalse();
        assertMatches("boxes", picture("stains --count 60 --variant boxes"), stamped, new Tolerance(24, 0.02));
        assertMatches(
                "full copy",
                picture("stamping --count 2 --quality low --variant full-copy"),
                picture("stamping --count 2 --quality low"),
                Tolerance.EXACT);
    }

    @Test
    @Tag("full")
    void tramplingAndItsBaselineBothBendTheGrass() {
        Picture upright = picture("trample --count 50000 --variant none");
        for (String variant : new String[] {"default", "full-field"}) {
            Picture bent = picture("trample --count 50000 --variant " + variant);
            assertThat(Tolerance.EXACT.accepts(upright, bent)).as(variant).isFalse();
        }
    }

    @Test
    void theSeedMovesTheCubes() {
        assertThat(Tolerance.EXACT.accepts(picture("draws --count 50"), picture("draws --count 50 --seed 1")))
                .isFalse();
    }

    @Test
    void theFilterDropsEveryRebindingAndLeavesThePicture() {
        Picture filtered = picture("draws --count 100 --variant rebind");

        JsonNode json = new JsonMapper().readTree(folder.resolve("report.json"));
        assertThat(json.get("draws").asInt()).isEqualTo(100);
        assertThat(json.get("state_calls_filtered").asInt()).isEqualTo(4 * 99);
        Picture unfiltered = picture("draws --count 100 --variant rebind --without state-filter");
        assertMatches("rebind", unfiltered, filtered, Tolerance.EXACT);
    }

    /** In a JVM of its own, since the figure includes other threads. */
    @OnEachBackend
    void aSteadyFrameAllocatesNothing(DeviceOptions options) throws IOException, InterruptedException {
        for (String scene : List.of("draws", "objects")) {
            String arguments = "bench " + scene + " --count 200 --size 64x64 --backend " + options.backend();
            Outcome outcome = Jvm.run(folder, Jvm.WITHOUT_LWJGLS_GARBAGE, Main.class, arguments);
            assertThat(outcome.out()).as(outcome.err()).contains("\"alloc_bytes_per_frame\":0,");
        }
    }

    private Picture picture(String scene) {
        Path file = folder.resolve("out.png");
        vestige("bench", scene, BRIEFLY, "--out", file, "--report", folder.resolve("report.json"))
                .assertClean();
        return Picture.read(file);
    }

    /** The {@code draws} scene stores linear colour. */
    private static Picture decoded(Picture picture) {
        ByteBuffer bytes = ByteBuffer.allocate(picture.width() * picture.height() * 4);
        for (int i = 0; i < bytes.capacity(); i++) {
            int rgba = picture.rgba(i / 4 % picture.width(), i / 4 / picture.width());
            double level = (rgba >> 24 - i % 4 * 8 & 0xFF) / 255.0;
            double linear = level <= 0.04045 ? level / 12.92 : Math.pow((level + 0.055) / 1.055, 2.4);
            bytes.put(i, (byte) Math.round(255 * linear));
        }
        return Picture.of(picture.width(), picture.height(), bytes);
    }
}
