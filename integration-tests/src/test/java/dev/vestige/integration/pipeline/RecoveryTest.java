package dev.vestige.integration.pipeline;

import static dev.vestige.rhi.testing.picture.PictureAssertions.assertMatches;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vestige.pipeline.Renderer;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.Rhi;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceLostException;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.device.Validation;
import dev.vestige.rhi.device.ValidationException;
import dev.vestige.rhi.testing.junit.OnEachBackend;
import dev.vestige.rhi.testing.junit.TestDevices;
import dev.vestige.rhi.testing.picture.Picture;
import dev.vestige.rhi.testing.picture.Tolerance;
import dev.vestige.scene.Node;
import dev.vestige.scene.Scene;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Image;
import dev.vestige.scene.material.MapSlot;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.material.TextureMap;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A scene outlives the device that draws it. */
class RecoveryTest {
    @OnEachBackend
    void afterALostDeviceTheSameSceneGivesTheSameFrame(DeviceOptions options) {
        BusyScene busy = new BusyScene(1, 60);
        Picture before;
        try (Device device = Rhi.open(options);
                Renderer renderer = Renderer.create(device)) {
            Shots.take(renderer, busy.scene, busy.camera);
            busy.stir();
            before = Shots.take(renderer, busy.scene, busy.camera);
            device.simulateLoss();
            assertThatThrownBy(() -> Shots.take(renderer, busy.scene, busy.camera))
                    .isInstanceOf(DeviceLostException.class);
        }
        try (Device device = Rhi.open(options)) {
            assertMatches(
                    "after loss",
                    before,
                    Shots.take(device, RenderSettings.DEFAULT, busy.scene, busy.camera),
                    Tolerance.EXACT);
        }
    }

    @Test
    void oneSceneIsDrawnOnEachBackendInTurn() {
        BusyScene busy = new BusyScene(2, 60);
        List<Picture> pictures = new ArrayList<>();
        for (String backend : List.of("gl", "vk", "gles", "gl")) {
            try (Device device =
                    TestDevices.open(DeviceOptions.DEFAULT.withBackend(backend).withValidation(Validation.FULL))) {
                pictures.add(Shots.take(device, RenderSettings.DEFAULT, busy.scene, busy.camera));
            }
        }
        // APIs may give the pixels on an edge to either side.
        assertMatches("vk", pictures.get(0), pictures.get(1), new Tolerance(2, 0.005));
        assertMatches("gles", pictures.get(0), pictures.get(2), new Tolerance(2, 0.005));
        assertMatches("gl again", pictures.get(0), pictures.get(3), Tolerance.EXACT);
    }

    @OnEachBackend
    void aPictureOrImageTooLargeIsRefusedAndTheRendererGoesOn(Device device) {
        Scene scene = Shots.plainScene();
        Node node = scene.add(Shots.square(2).build(), Material.unlit(Color.WHITE));
        int tooWide = device.capabilities().limit(Limit.TEXTURE_SIZE) + 1;
        try (Renderer renderer = Renderer.create(device)) {
            assertThatThrownBy(() -> renderer.capture(scene, Shots.frontCamera(), 100_000, 100_000))
                    .isInstanceOf(ValidationException.class)
                    .hasMessageContaining("100000");
            node.setMaterial(Material.unlit(Color.WHITE)
                    .withName("banner")
                    .withMap(MapSlot.BASE_COLOR, TextureMap.of(Image.of(tooWide, 1, new int[tooWide]))));
            assertThatThrownBy(() -> Shots.take(renderer, scene, Shots.frontCamera()))
                    .isInstanceOf(ValidationException.class)
                    .hasMessageContainingAll("banner", "" + tooWide);
            node.setMaterial(Material.unlit(Color.rgb(0, 1, 0)));
            Shots.assertColor(Shots.take(renderer, scene, Shots.frontCamera()), 0, 0, 0, 1, 0);
        }
    }
}
