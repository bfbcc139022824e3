package dev.vestige.integration.pipeline;

import static dev.vestige.integration.pipeline.FeatureTest.declaring;
import static dev.vestige.integration.pipeline.Shots.plainScene;
import static dev.vestige.rhi.testing.picture.PictureAssertions.assertMatches;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.pipeline.Renderer;
import dev.vestige.pipeline.feature.MaterialHook;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.report.FrameReport;
import dev.vestige.pipeline.report.PassReport;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.testing.junit.OnEachBackend;
import dev.vestige.rhi.testing.picture.Picture;
import dev.vestige.rhi.testing.picture.Tolerance;
import dev.vestige.rhi.testing.recording.RecordingDevice;
import dev.vestige.scene.Actor;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Instances;
import dev.vestige.scene.Model;
import dev.vestige.scene.Node;
import dev.vestige.scene.Scene;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.material.MaterialShader;
import dev.vestige.scene.mesh.Mesh;
import dev.vestige.scene.mesh.Shapes;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import javax.management.JMException;
import javax.management.ObjectName;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

/** Crowds and large worlds. */
class ScaleTest {
    private static final Material WHITE = Material.lambert(Color.WHITE);
    private static final Mesh CUBE = Shapes.cube(1);

    @Test
    void inEveryPassFiveHundredCharactersTakeTheDrawsOfFifty() {
        Model model = Figures.of(Collections.nCopies(9, WHITE));
        for (RenderSettings settings : List.of(RenderSettings.DEFAULT, RenderSettings.DEFAULT.without("lod"))) {
            FrameReport few = crowd(model, 50, settings);
            FrameReport many = crowd(model, 500, settings);
            assertThat(many.passes().stream().map(PassReport::draws))
                    .isEqualTo(few.passes().stream().map(PassReport::draws).toList());
            assertThat(many.triangles()).isGreaterThan(9 * few.triangles());
            assertThat(many.uploadedBytes()).isLessThanOrEqualTo(10 * few.uploadedBytes());
            assertThat(many.residentBytes()).isLessThan(10 * few.residentBytes());
        }
    }

    /** Reports a frame of characters in five rows, each with its own pose and colour, with the effects of a new scene. */
    private static FrameReport crowd(Model model, int count, RenderSettings settings) {
        Scene scene = new Scene();
        Random random = new Random(1);
        for (int i = 0; i < count; i++) {
            Actor actor = scene.add(model).setPosition(random.nextFloat(-1, 1), 0, -3 * (i % 5));
            actor.play(0).seek(i / 5 % 10 / 12f);
            actor.overrides().set("baseColor", random.nextFloat(), random.nextFloat(), 1, 1);
        }
        scene.advance(0);
        Camera camera = Camera.perspective(0.8f, 1, 40).lookAt(0, 0, 10, 0, 0, 0);
        try (Device device = RecordingDevice.open();
                Renderer renderer = Renderer.create(device, settings)) {
            Shots.take(renderer, scene, camera);
            return renderer.report();
        }
    }

    @Test
    void anInstanceTakesUnder200BytesOfHeapAndAChangeUploadsOnlyItself() throws JMException {
        int count = 400_000;
        Camera camera = Camera.perspective(0.8f, 1, 60).lookAt(0, 5, 0, 9, 0, 9);
        Scene scene = new Scene();
        scene.add(CUBE, WHITE);
        try (RecordingDevice device = RecordingDevice.open();
                Renderer renderer = Renderer.create(device)) {
            device.pause();
            Shots.take(renderer, scene, camera);
            long before = liveBytes();
            Random random = new Random(1);
            Instances world = scene.addInstances(
                    CUBE,
                    WHITE,
                    count,
                    (i, matrix) -> matrix.translation(random.nextFloat(2000), 0, random.nextFloat(2000)));
            Shots.take(renderer, scene, camera);
            assertThat((liveBytes() - before) / count).isLessThan(200);
            assertThat(renderer.report().triangles()).isBetween(1000L, 100_000L);

            Shots.take(renderer, scene, camera);
            long steady = renderer.report().uploadedBytes();
            world.remove(5);
            world.add(new Matrix4f().translation(900, 0, 900));
            world.setMatrix(300_000, new Matrix4f().translation(800, 0, 900));
            Shots.take(renderer, scene, camera);
            assertThat(renderer.report().uploadedBytes() - steady).isEqualTo(2 * 12 * Float.BYTES);
            Reference.reachabilityFence(world);
        }
    }

    /** The sum of live objects' sizes. The heap's own figure rounds each large array up to whole regions. */
    private static long liveBytes() throws JMException {
        String histogram = (String) ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "gcClassHistogram",
                        new Object[] {null},
                        new String[] {String[].class.getName()});
        String table = histogram.strip();
        // Java 25 lists the unused ends of those regions as objects.
        long filler = table.lines()
                .filter(line -> line.contains("jdk.internal.vm.Filler"))
                .mapToLong(line -> Long.parseLong(line.strip().split(" +")[2]))
                .sum();
        return Long.parseLong(table.substring(table.lastIndexOf(' ') + 1)) - filler;
    }

    @OnEachBackend
    void instancesLookAndCastShadowsAsNodesDoThroughEdits(Device device) {
        Scene bulk = new Scene();
        Scene single = new Scene();
        List<Node> nodes = new ArrayList<>();
        for (Scene scene : List.of(bulk, single)) {
            scene.add(Shapes.plane(20, 20), WHITE).setPosition(0, -1, 0);
        }
        Instances group = bulk.addInstances(CUBE, WHITE, 40, (i, matrix) -> {
            nodes.add(single.add(CUBE, WHITE).setPosition(i % 8 * 2 - 7, 0, i / 8 * 2 - 5));
            nodes.get(i).setScale(i % 7 == 0 ? -1 : 1, 1, 1).worldMatrix(matrix);
        });
        Camera camera = Camera.perspective(0.8f, 1, 40).lookAt(0, 8, 12, 0, 0, 0);
        try (Renderer renderer = Renderer.create(device)) {
            for (int round = 0; round < 3; round++) {
                Picture expected = Shots.take(renderer, single, camera);
                assertMatches("round " + round, expected, Shots.take(renderer, bulk, camera), Tolerance.EXACT);
                nodes.get(10 + round).remove();
                group.remove(10 + round);
                group.setMatrix(20, nodes.get(20).setPosition(round, 2, 0).worldMatrix(new Matrix4f()));
                group.add(single.add(CUBE, WHITE).setPosition(-3, 2, 2 * round).worldMatrix(new Matrix4f()));
            }
        }
    }

    @OnEachBackend
    void cullingKeepsAllThatClipsMorphsAndShadersBringIntoView(Device device) {
        String drift = "void materialVertex(inout Vertex v) { v.position.y += 1.5 * sin(v.position.x); }";
        List<Model> models = List.of(
                Figures.of(List.of(WHITE)),
                Figures.of(List.of(WHITE.withShader(MaterialShader.vertex("drift.glsl", drift, 1.5f)))));
        Glsl sway = new Glsl("sway.glsl", "void sway(inout Vertex v) { v.position.x += sin(v.position.z); }");
        MaterialHook hook = MaterialHook.vertex("sway", sway, 1).onlyOn(node -> node.actor() == null);
        Scene scene = plainScene().setAmbient(Color.rgb(0.2f, 0.2f, 0.2f));
        Random random = new Random(7);
        for (int i = 0; i < 60; i++) {
            Node node = i % 3 == 2 ? scene.add(CUBE, WHITE) : scene.add(models.get(i % 3));
            node.setPosition(random.nextFloat(-12, 12), random.nextFloat(-12, 12), random.nextFloat(-4, 4));
            node.setYaw(random.nextFloat(6));
            if (node instanceof Actor actor) actor.play(0).seek(random.nextFloat());
        }
        Camera camera = Camera.perspective(0.5f, 1, 40);
        for (List<RenderFeature> features :
                List.of(List.<RenderFeature>of(), List.of(declaring(frame -> frame.add(hook))))) {
            try (Renderer culled = Renderer.create(device, RenderSettings.DEFAULT, features);
                    Renderer all = Renderer.create(device, RenderSettings.DEFAULT.without("culling"), features)) {
                for (int frame = 0; frame < 10; frame++) {
                    scene.advance(0.13);
                    camera.lookAt(0, 0, 14, random.nextFloat(-8, 8), random.nextFloat(-8, 8), 0);
                    Picture expected = Shots.take(all, scene, camera);
                    assertMatches("frame " + frame, expected, Shots.take(culled, scene, camera), Tolerance.EXACT);
                    assertThat(culled.report().triangles())
                            .isLessThan(all.report().triangles());
                }
            }
        }
    }
}
