package dev.vestige.integration.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.pipeline.Renderer;
import dev.vestige.pipeline.view.Frame;
import dev.vestige.rhi.device.Counter;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.testing.junit.OnEachBackend;
import dev.vestige.samples.hello.Hello;
import dev.vestige.samples.hello.Robot;
import dev.vestige.samples.play.Orbit;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Model;
import dev.vestige.scene.Scene;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Image;
import java.nio.ByteBuffer;
import java.util.List;

/** Many pictures from one renderer, with no display. */
class ServerTest {
    @OnEachBackend
    void aSeriesOfScenesAndSizesHoldsNoMoreMemoryThanItsFirstPictures(Device device) {
        ByteBuffer pixels = ByteBuffer.allocateDirect(4 * 64 * 64);
        Model robot = Robot.model();
        try (Renderer renderer = Renderer.create(device)) {
            long[] resident = new long[12];
            for (int i = 0; i < resident.length; i++) {
                Image image = thumbnail(renderer, i % 2 == 0 ? robot : Robot.model(), 64 - 16 * (i % 2), pixels);
                assertThat(image.pixel(0, 0) & 0xFF).isZero();
                assertThat(image.pixel(image.width() / 2, image.height() / 2) & 0xFF)
                        .isEqualTo(0xFF);
                assertThat(pixels.slice(0, image.pixels().remaining())).isEqualTo(image.pixels());
                resident[i] = device.count(Counter.RESIDENT_BYTES);
            }
            assertThat(resident[resident.length - 1]).isEqualTo(resident[1]);
        }
    }

    @OnEachBackend
    void aBufferThatWillNotDoIsLeftAlone(Device device) {
        Orbit shot = Hello.shot();
        Frame frame = new Frame();
        frame.add(shot.scene(), shot.camera());
        try (Renderer renderer = Renderer.create(device)) {
            ByteBuffer expected = renderer.capture(frame, 16, 16).pixels();
            for (ByteBuffer unfit : List.of(
                    ByteBuffer.allocateDirect(1023),
                    ByteBuffer.allocate(1024),
                    ByteBuffer.allocateDirect(1024).asReadOnlyBuffer())) {
                assertThat(renderer.capture(frame, 16, 16, unfit).pixels()).isEqualTo(expected);
                assertThat(unfit).isEqualTo(ByteBuffer.allocate(unfit.capacity()));
            }
        }
    }

    private static Image thumbnail(Renderer renderer, Model model, int side, ByteBuffer pixels) {
        // snippet: thumbnail
        Scene scene = new Scene().setBackground(Color.TRANSPARENT);
        Frame frame = new Frame();
        frame.add(scene, Camera.framing(scene.add(model)));
        Image image = renderer.capture(frame, side, side, pixels); // one direct buffer serves every picture
        renderer.release(scene);
        // end snippet
        return image;
    }
}
