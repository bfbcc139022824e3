package dev.vestige.integration.pipeline;

import static dev.vestige.integration.pipeline.Shots.SIZE;
import static dev.vestige.integration.pipeline.Shots.assertColor;

import dev.vestige.pipeline.Renderer;
import dev.vestige.pipeline.feature.Point;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.rhi.testing.junit.OnEachBackend;
import dev.vestige.rhi.testing.picture.Picture;
import dev.vestige.scene.Scene;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Material;
import java.util.List;

class PictureReadTest {
    private static final Glsl REMEMBER = new Glsl("remember.glsl", "vec4 remember() { return pictureAt(screenUv); }");
    private static final Glsl SWAP = new Glsl("swap.glsl", "vec4 swap(vec4 color) { return color.bgra; }");

    private final Scene scene = Shots.plainScene();

    PictureReadTest() {
        scene.add(Shots.square(2).build(), Material.unlit(Color.rgb(0.5f, 0.25f, 0)));
    }

    @OnEachBackend
    void aStageSamplesTheFinishedPictureThoughTheCallersTextureIsOnlyAnAttachment(Device device) {
        try (Texture output = device.createTexture(attachment("output"));
                Texture history = device.createTexture(attachment("history"));
                Renderer renderer = Renderer.create(device, RenderSettings.DEFAULT, List.of(remembering(history)))) {
            renderer.render(scene, Shots.frontCamera(), output);

            assertColor(Picture.of(device, output), 0, 0, 0.5, 0.25, 0);
            assertColor(Picture.of(device, history), 0, 0, 0.5, 0.25, 0);
        }
    }

    @OnEachBackend
    void aStageReadsItsOwnPixelOfThePictureThoughTheCallersTextureHasLevels(Device device) {
        RenderFeature swapping = FeatureTest.declaring(
                frame -> frame.add(Point.AFTER_TONE_MAPPING, Stage.filtering("swap", SWAP, frame.picture())));
        RenderSettings unfused = RenderSettings.DEFAULT.without("stage-fusion");
        try (Texture output = device.createTexture(attachment("output").withMipLevels(2));
                Renderer renderer = Renderer.create(device, unfused, List.of(swapping))) {
            renderer.render(scene, Shots.frontCamera(), output);

            assertColor(Picture.of(device, output), 0, 0, 0, 0.25, 0.5);
        }
    }

    private static RenderFeature remembering(Texture history) {
        return FeatureTest.declaring(frame -> frame.add(
                Point.AFTER_TONE_MAPPING,
                Stage.filling("remember", REMEMBER, Target.persistent("history", history))
                        .readsAnywhere(frame.picture())));
    }

    private static TextureDescriptor attachment(String label) {
        return TextureDescriptor.of(label, Format.RGBA8_SRGB, SIZE, SIZE, TextureUsage.ATTACHMENT);
    }
}
