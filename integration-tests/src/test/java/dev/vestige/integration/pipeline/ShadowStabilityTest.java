package dev.vestige.integration.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.vestige.pipeline.Renderer;
import dev.vestige.pipeline.shadow.Shadows;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.testing.junit.OnEachBackend;
import dev.vestige.rhi.testing.picture.Picture;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Ray;
import java.util.Random;
import org.joml.Vector3f;

/** Shadow edges stay put in the world while the camera moves. */
class ShadowStabilityTest {
    private static final int WIDTH = 64;
    private static final int HEIGHT = 48;

    @OnEachBackend
    void edgesStayPutThroughSixtyMovesAndTurns(Device device) {
        try (Renderer renderer = Renderer.create(device)) {
            assertSteady(renderer, 0, new Vector3f(-0.8f, -1, 0.5f));
            assertSteady(renderer, 5000, new Vector3f(-0.8f, -1, 0.5f));
            assertSteady(renderer, 5000, new Vector3f(0, -1, 0));
        }
    }

    /**
     * A texel is about 0.4 m, and the caster is a few of them across. So a grid that slid or changed its size would move the
     * middle of the shadow, or change its area, by far more than is allowed here.
     */
    private static void assertSteady(Renderer renderer, float away, Vector3f light) {
        Yard yard = new Yard(400).shine(light.x, light.y, light.z);
        yard.set(Shadows.DEFAULT.withCascades(1).withResolution(128).withDistance(24));
        yard.ground.setPosition(away, 0, -away);
        yard.box(away - 12 * light.x, 12, -away - 12 * light.z, 1.1f, 0.3f, 0.9f);
        Camera camera = yard.camera;
        Random random = new Random(1);
        double[] first = null;
        for (int i = 0; i < 60; i++) {
            float turn = 0.02f * i;
            camera.lookAt(
                    away + 3 * (float) Math.sin(turn),
                    6 + 0.01f * i,
                    -away + 3 * (float) Math.cos(turn),
                    away + 0.3f * random.nextFloat(),
                    0,
                    -away + 0.3f * random.nextFloat());
            Picture picture = Picture.of(
                    WIDTH,
                    HEIGHT,
                    renderer.capture(yard.scene, camera, WIDTH, HEIGHT).pixels());
            double[] now = measure(picture, camera, away);
            first = first == null ? now : first;
            assertThat(now[0]).as("area in frame %d", i).isGreaterThan(0.4).isCloseTo(first[0], within(0.02));
            assertThat(now[1]).as("x in frame %d", i).isCloseTo(first[1], within(0.01));
            assertThat(now[2]).as("z in frame %d", i).isCloseTo(first[2], within(0.01));
        }
    }

    /** The shadow's area on the ground, and its middle. */
    private static double[] measure(Picture picture, Camera camera, float away) {
        Vector3f forward = camera.forward(new Vector3f());
        Vector3f eye = camera.position(new Vector3f()).sub(away, 0, -away);
        double pixel = 2 * Math.tan(0.4) / HEIGHT;
        double[] sums = new double[3];
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                double shade = 1 - Yard.sunlight(picture, x, y);
                if (shade < 0.01) continue;
                Ray ray = camera.rayThroughPixel(x + 0.5f, y + 0.5f, WIDTH, HEIGHT);
                double distance = -eye.y / ray.direction().y();
                double depth = distance * forward.dot(ray.direction());
                double area = shade * pixel * pixel * depth * depth * depth / eye.y;
                sums[0] += area;
                sums[1] += area * (eye.x + distance * ray.direction().x());
                sums[2] += area * (eye.z + distance * ray.direction().z());
            }
        }
        return new double[] {sums[0], sums[1] / sums[0], sums[2] / sums[0]};
    }
}
