package dev.vestige.integration.pipeline;

import static dev.vestige.integration.pipeline.FeatureTest.declaring;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.Point;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.pipeline.settings.SceneColor;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.Readback;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.rhi.testing.junit.OnEachBackend;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Scene;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.mesh.Shapes;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.Function;

/** View depth from each of its sources, against the distance to a sloping plane. */
class DepthWTest {
    private static final float FAR = 1000;
    private static final float FIELD = 1;
    private static final int SIZE = Shots.SIZE;

    @OnEachBackend
    void depthWIsRightToATenThousandthOfTheFarDistance(Device device) {
        for (Device tested : List.of(device, new FloorDevice(device))) {
            assertDepths(tested, RenderSettings.DEFAULT, FrameBuilder::depthW, "depthWAt(screenUv).r");
        }
    }

    @OnEachBackend
    void viewDepthIsTooFromTheDepthBufferAndFromDepthW(Device device) {
        for (SceneColor format : List.of(SceneColor.RGB10A2, SceneColor.RGBA8)) {
            assertDepths(
                    device,
                    RenderSettings.DEFAULT.withSceneColor(format),
                    FrameBuilder::viewDepth,
                    "viewDepthAt(screenUv)");
        }
    }

    /** The ground lies 40 m below a level camera. The orthographic one looks down on it at 45 degrees. */
    private static void assertDepths(
            Device device, RenderSettings settings, Function<FrameBuilder, Target> source, String read) {
        FloatBuffer level = depths(
                device,
                settings,
                source,
                read,
                Camera.perspective(FIELD, 0.1f, FAR).lookAt(0, 40, 0, 0, 40, -1));
        FloatBuffer slanted = depths(
                device,
                settings,
                source,
                read,
                Camera.orthographic(100, -5, FAR).lookAt(0, 300, 300, 0, 0, 0));
        for (int row = 0; row < SIZE; row++) {
            double down = (row + 0.5) / SIZE * 2 - 1;
            double expected = down <= 0 ? FAR : Math.min(FAR, 40 / (down * Math.tan(FIELD / 2)));
            assertThat((double) level.get(row * SIZE + 9)).as("row %d", row).isCloseTo(expected, within(FAR * 1e-4));
            assertThat((double) slanted.get(row * SIZE + 9))
                    .as("slanted row %d", row)
                    .isCloseTo(300 * Math.sqrt(2) - 50 * down, within(FAR * 1e-4));
        }
    }

    private static FloatBuffer depths(
            Device device, RenderSettings settings, Function<FrameBuilder, Target> source, String read, Camera camera) {
        Scene scene = Shots.plainScene();
        scene.add(Shapes.plane(2400, 2400), Material.unlit(Color.WHITE));
        try (Texture texture = device.createTexture(
                TextureDescriptor.of("depths", Format.R32F, SIZE, SIZE, TextureUsage.ATTACHMENT))) {
            Glsl keep = new Glsl("keep.glsl", "vec4 keep() { return vec4(" + read + "); }");
            Shots.take(
                    device,
                    settings,
                    scene,
                    camera,
                    declaring(frame -> frame.add(
                            Point.AFTER_EFFECTS,
                            Stage.filling("keep", keep, Target.persistent("depths", texture))
                                    .readsAnywhere(source.apply(frame)))));
            try (Readback texels = device.commands().readTexture(texture, TextureRegion.of(texture))) {
                return texels.await().order(ByteOrder.nativeOrder()).asFloatBuffer();
            }
        }
    }
}
