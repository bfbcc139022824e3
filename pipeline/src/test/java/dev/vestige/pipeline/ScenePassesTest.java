package dev.vestige.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.MaterialHook;
import dev.vestige.pipeline.feature.Point;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Size;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.pipeline.report.FrameReport;
import dev.vestige.pipeline.settings.Quality;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.pipeline.settings.SceneColor;
import dev.vestige.pipeline.settings.Tier;
import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.Capability;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.rhi.testing.recording.Profiles;
import dev.vestige.rhi.testing.recording.RecordedPass;
import dev.vestige.rhi.testing.recording.RecordingDevice;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Node;
import dev.vestige.scene.Scene;
import dev.vestige.scene.SurfaceId;
import dev.vestige.scene.material.AlphaMode;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.mesh.Shapes;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** The passes that scene colour's format, the pre-pass and conditions lead to, seen in what reaches the device. */
class ScenePassesTest {
    private static final Glsl SOURCE = new Glsl("stage.glsl", "");

    private final Scene scene = new Scene();
    private final Node cube = scene.add(Shapes.cube(1), Material.lambert(Color.WHITE));
    private Capabilities capabilities = Profiles.EVERYTHING;
    private RenderSettings settings = RenderSettings.DEFAULT;
    private List<RecordedPass> passes;
    private FrameReport report;

    private void draw(Effect effect) {
        try (RecordingDevice device = RecordingDevice.open(capabilities);
                Renderer renderer = Renderer.create(device, settings, List.of(new Declaring("test", effect)))) {
            renderer.capture(scene, Camera.framing(scene), 100, 50);
            passes = device.passes();
            report = renderer.report();
        }
        assertThat(report.passes()).hasSameSizeAs(passes);
    }

    private List<Format> formats(int pass) {
        return passes.get(pass).descriptor().layout().formats();
    }

    private List<String> stages() {
        return report.passes().stream()
                .map(pass -> String.join(" ", pass.stages()))
                .toList();
    }

    private void addGlass() {
        scene.add(Shapes.cube(2), Material.unlit(Color.WHITE.withAlpha(0.5f)).withAlphaMode(AlphaMode.BLEND));
    }

    private static void blur(FrameBuilder frame) {
        frame.add(
                Point.BEFORE_TONE_MAPPING,
                Stage.filtering("blur", SOURCE, frame.finalColor())
                        .readsAnywhere(frame.sceneColor())
                        .readsAnywhere(frame.sceneIds()));
    }

    private static void haze(FrameBuilder frame) {
        frame.add(
                Point.AFTER_OPAQUE,
                Stage.filtering("haze", SOURCE, frame.sceneColor()).readsPixel(frame.viewDepth()));
    }

    private static void shade(FrameBuilder frame) {
        Target half = Target.of("half", Format.R8, Size.divided(2));
        frame.add(Point.BEFORE_SCENE, Stage.filling("search", SOURCE, half).readsAnywhere(frame.halfDepthW()));
        frame.add(
                Point.AFTER_OPAQUE,
                Stage.filtering("shade", SOURCE, frame.sceneColor()).readsAnywhere(half));
    }

    @Test
    void idsTakeNoPassDrawOrBufferOfTheirOwn() {
        scene.add(cube.parts().get(0).mesh(), Material.lambert(Color.WHITE)).setSurfaceId(SurfaceId.CHARACTER);
        draw(ScenePassesTest::blur);
        assertThat(stages()).containsExactly("opaque", "blur tone-map");
        assertThat(formats(0)).containsExactly(Format.RGB10A2, Format.DEPTH32F);
        assertThat(report.draws()).isEqualTo(2);
    }

    @Test
    void withCoherentFetchShadersBlendOnTheEncodedColour() {
        addGlass();
        draw(ScenePassesTest::blur);
        assertThat(stages()).containsExactly("opaque translucent", "blur tone-map");
        assertThat(formats(0)).containsExactly(Format.RGB10A2, Format.DEPTH32F);
    }

    @Test
    void withoutItTheyBlendOnAFloatTargetThatIsNeverStored() {
        capabilities = new Capabilities(
                Set.of(Capability.FRAMEBUFFER_FETCH, Capability.DEPTH_FETCH),
                capabilities.limits(),
                capabilities.formats());
        addGlass();
        draw(ScenePassesTest::blur);
        assertThat(stages()).containsExactly("opaque decode translucent encode", "blur tone-map");
        assertThat(formats(0)).containsExactly(Format.RGB10A2, Format.DEPTH32F, Format.RGBA16F);
        assertThat(passes.get(0).stored()).containsExactly("scene-color");

        draw(frame -> {
            haze(frame);
            blur(frame);
        });
        assertThat(stages()).containsExactly("opaque haze translucent encode", "blur tone-map");
    }

    @Test
    void withNoFloatsEitherSceneColourIsEightBitAndTheReportSaysSo() {
        capabilities = Profiles.FLOOR;
        draw(ScenePassesTest::blur);
        assertThat(formats(0)).startsWith(Format.RGBA8_SRGB);
        assertThat(report.declined().get("rgb10a2")).contains("cannot blend into floats", "rgba8");
    }

    @Test
    void thePrePassHasHalfTheSizeUnlessAReaderNeedsAll() {
        draw(ScenePassesTest::shade);
        assertThat(stages()).containsExactly("pre-pass", "search", "opaque shade tone-map");
        assertThat(passes.get(0).descriptor().width()).isEqualTo(50);
        assertThat(passes.get(0).stored()).containsExactly("depth-w");
        assertThat(report.features()).contains("depth-w");

        settings = settings.withSceneColor(SceneColor.RGBA8);
        draw(frame -> {
            shade(frame);
            haze(frame);
        });
        assertThat(stages()).containsExactly("pre-pass", "search", "opaque shade haze tone-map");
        assertThat(passes.get(0).descriptor().width()).isEqualTo(100);
        assertThat(report.passes().get(2).read()).as("early Z").contains("scene-depth", "depth-w");
    }

    @Test
    void lowQualityAndTheSinglePassTierNeverGainAPrePass() {
        RenderSettings eightBit = settings.withSceneColor(SceneColor.RGBA8);
        for (RenderSettings without : List.of(
                eightBit.withQuality(Quality.LOW), eightBit.withTier(Tier.SINGLE_PASS), eightBit.without("depth-w"))) {
            settings = without;
            draw(ScenePassesTest::haze);
            assertThat(stages()).containsExactly("opaque haze tone-map");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> draw(ScenePassesTest::shade))
                    .withMessageContaining("'search' reads depth-w, but");
        }
    }

    @Test
    void thePrePassWaitsForWhatVertexHooksRead() {
        draw(frame -> {
            shade(frame);
            Target field = Target.of("field", Format.R8, Size.fixed(4, 4));
            frame.add(Point.BEFORE_SCENE, Stage.filling("wind", SOURCE, field));
            frame.add(MaterialHook.vertex("sway", SOURCE, 0).reading(field));
        });
        assertThat(stages()).startsWith("wind", "pre-pass", "search");
    }

    @Test
    void aConditionalStageIsLeftOutOfFramesThatDoNotNeedIt() {
        AtomicBoolean stale = new AtomicBoolean(true);
        try (RecordingDevice device = RecordingDevice.open(capabilities);
                Texture kept =
                        device.createTexture(TextureDescriptor.of("kept", Format.R8, 4, 4, TextureUsage.ATTACHMENT));
                Renderer renderer = Renderer.create(
                        device,
                        settings,
                        List.of(new Declaring(
                                "test",
                                frame -> frame.add(
                                        Point.BEFORE_SCENE,
                                        Stage.filling("bake", SOURCE, Target.persistent("kept", kept))
                                                .onlyWhen(stale::get)))))) {
            renderer.capture(scene, Camera.framing(scene), 100, 50);
            stale.set(false);
            renderer.capture(scene, Camera.framing(scene), 100, 50);
            assertThat(device.passes()).extracting(RecordedPass::label).containsExactly("bake", "opaque", "opaque");
            assertThat(renderer.report().passes()).hasSize(1);
        }
    }

    @Test
    void whatIsWrittenOnlyInSomeFramesCannotBeTransient() {
        Target glow = Target.of("glow", Format.R8);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> draw(frame -> {
                    frame.add(
                            Point.BEFORE_SCENE,
                            Stage.filling("bake", SOURCE, glow).onlyWhen(() -> true));
                    frame.add(
                            Point.AFTER_OPAQUE,
                            Stage.filtering("add", SOURCE, frame.sceneColor()).readsPixel(glow));
                }))
                .withMessage("stage 'add' uses the transient 'glow', which 'bake' writes only in some frames");
    }

    @Test
    void theDiagramHasABoxForEachPassAndAnArrowForEachTripThroughMemory() {
        draw(frame -> {
            shade(frame);
            blur(frame);
        });
        assertThat(report.mermaid()).isEqualTo("""
                flowchart TD
                    p0["pre-pass"]
                    p1["search"]
                    p0 -- "depth-w" --> p1
                    p2["opaque, shade"]
                    p1 -- "half" --> p2
                    p3["blur, tone-map"]
                    p2 -- "scene-color" --> p3
                """);
    }
}
