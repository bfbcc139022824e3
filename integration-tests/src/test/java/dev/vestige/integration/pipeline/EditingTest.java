package dev.vestige.integration.pipeline;

import static dev.vestige.rhi.testing.picture.PictureAssertions.assertMatches;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vestige.pipeline.Renderer;
import dev.vestige.rhi.Rhi;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceLostException;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.device.Validation;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.rhi.testing.junit.OnEachBackend;
import dev.vestige.rhi.testing.picture.Picture;
import dev.vestige.rhi.testing.picture.Tolerance;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Scene;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.EditableImage;
import dev.vestige.scene.material.Image;
import dev.vestige.scene.material.MapSlot;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.material.TextureMap;
import dev.vestige.scene.mesh.Attribute;
import dev.vestige.scene.mesh.Bounds;
import dev.vestige.scene.mesh.EditableMesh;
import dev.vestige.scene.mesh.Mesh;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** Pictures follow the edits of meshes and images. */
class EditingTest {
    private static final int RED = 0xFF0000FF;
    private static final int GREEN = 0x00FF00FF;
    private static final Material WHITE = Material.unlit(Color.WHITE);

    private final Scene scene = Shots.plainScene();
    private final Camera camera = Shots.frontCamera();

    private static Material showing(Image image) {
        return WHITE.withMap(MapSlot.BASE_COLOR, TextureMap.of(image));
    }

    private static int[] filled(int pixels, int rgba) {
        int[] all = new int[pixels];
        Arrays.fill(all, rgba);
        return all;
    }

    @OnEachBackend
    void aMeshThatIsEditedIntoViewIsDrawnAsItsIndicesSay(Device device) {
        EditableMesh square = Shots.square(2).custom("unread", 3, new float[12]).buildEditable();
        scene.add(square, WHITE).setPosition(50, 0, 0);
        try (Renderer renderer = Renderer.create(device)) {
            Shots.assertColor(Shots.take(renderer, scene, camera), 0, 0, 0, 0, 0);
            square.setPositions(0, -51, -1, 0, -49, -1, 0, -49, 1, 0, -51, 1, 0).setIndexCount(3);
            Picture lowerRight = Shots.take(renderer, scene, camera);
            Shots.assertColor(lowerRight, 0.5, -0.5, 1, 1, 1);
            Shots.assertColor(lowerRight, -0.5, 0.5, 0, 0, 0);
            // From an odd index, so that the write starts in the middle of a 32-bit word.
            square.setIndices(1, 2, 3);
            Picture upperLeft = Shots.take(renderer, scene, camera);
            Shots.assertColor(upperLeft, 0.5, -0.5, 0, 0, 0);
            Shots.assertColor(upperLeft, -0.5, 0.5, 1, 1, 1);
        }
    }

    @OnEachBackend
    void aRectangleShowsInItsPlaceAndInTheMipmaps(Device device) {
        EditableImage image = Image.editable(256, 256).set(0, 0, 256, 256, filled(256 * 256, RED));
        scene.add(Shots.square(2).build(), showing(image));
        try (Renderer renderer = Renderer.create(device)) {
            Shots.take(renderer, scene, camera);
            image.set(128, 0, 128, 128, filled(128 * 128, GREEN));
            // The square is 32 pixels wide, so this is level 3.
            Picture picture = Shots.take(renderer, scene, camera);
            Shots.assertColor(picture, 0.5, 0.5, 0, 1, 0);
            Shots.assertColor(picture, -0.5, 0.5, 1, 0, 0);
            Shots.assertColor(picture, 0.5, -0.5, 1, 0, 0);
        }
    }

    @OnEachBackend
    void editsSurviveALostDevice(DeviceOptions options) {
        EditableMesh square = Shots.square(2).buildEditable();
        EditableImage image = Image.of(2, 1, RED, RED).editableCopy();
        scene.add(square, showing(image));
        Picture before;
        try (Device device = Rhi.open(options);
                Renderer renderer = Renderer.create(device)) {
            Shots.take(renderer, scene, camera);
            square.setPositions(2, 2, 2, 0);
            image.set(0, 0, 2, 1, GREEN, GREEN);
            before = Shots.take(renderer, scene, camera);
            Shots.assertColor(before, 1.2, 1.2, 0, 1, 0);
            device.simulateLoss();
            square.setPositions(2, 2, 2, 0);
            assertThatThrownBy(() -> Shots.take(renderer, scene, camera)).isInstanceOf(DeviceLostException.class);
        }
        try (Device device = Rhi.open(options)) {
            assertMatches("after loss", before, Shots.front(device, scene), Tolerance.EXACT);
        }
    }

    @OnEachBackend(validation = Validation.ESSENTIAL)
    void editsInEveryFrameAllocateNothing(Device device) {
        EditableMesh square = Shots.square(2).custom("heat", 1, new float[4]).buildEditable();
        EditableImage image = Image.editable(16, 16);
        scene.add(square, showing(image));
        FloatBuffer position = ByteBuffer.allocateDirect(12).asFloatBuffer();
        float[] uv = new float[2];
        IntBuffer indices = IntBuffer.wrap(new int[] {0, 1, 2});
        ByteBuffer pixels = ByteBuffer.allocate(4 * 3 * 2);
        try (Renderer renderer = Renderer.create(device);
                Texture target = device.createTexture(
                        TextureDescriptor.of("picture", Format.RGBA8_SRGB, 32, 32, TextureUsage.ATTACHMENT))) {
            Garbage.assertNoneInASteadyFrame(60, frame -> {
                square.setPositions(0, position.put(0, -0.01f * frame));
                square.set(Attribute.UV0, 3, uv).setCustom("heat", 1, uv);
                square.setIndices(0, indices).setIndexCount(3 + frame % 2 * 3);
                image.set(frame % 13, 0, 3, 2, pixels).set(5, 9, 2, 3, pixels);
                renderer.render(scene, camera, target);
                device.submit();
            });
        }
    }

    @Test
    void theManualsExamplesDoWhatItSays() {
        // snippet: edit-mesh
        EditableMesh flag = Mesh.builder()
                .positions(0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0)
                .custom("sway", 1, 0, 1, 1, 0)
                .indices(0, 1, 2, 0, 2, 3)
                .buildEditable();
        scene.add(flag, Material.lambert(Color.WHITE));

        flag.setPositions(1, 2, 0, 0, 2, 1, 0); // vertices 1 and 2
        flag.setIndexCount(3); // only the first triangle
        // end snippet
        assertThat(scene.bounds()).isEqualTo(new Bounds(0, 0, 0, 2, 1, 0));

        // snippet: edit-image
        EditableImage map = Image.editable(256, 256);
        Material paper = Material.unlit(Color.WHITE).withMap(MapSlot.BASE_COLOR, TextureMap.of(map));

        map.set(10, 20, 2, 1, 0xFF0000FF, 0x00FF00FF); // a red pixel and a green one
        // end snippet
        assertThat(paper.map(MapSlot.BASE_COLOR))
                .extracting(used -> used.image().pixel(11, 20))
                .isEqualTo(GREEN);
    }
}
