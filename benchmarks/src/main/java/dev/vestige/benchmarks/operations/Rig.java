package dev.vestige.benchmarks.operations;

import dev.vestige.pipeline.Renderer;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Scene;
import java.util.Random;

/** What one run of an operation works with. The scene is new; the renderer and its pipelines outlast the run. */
final class Rig implements AutoCloseable {
    final Device device;
    final Renderer renderer;
    final Texture target;
    final Random random;
    final Scene scene = new Scene();
    final Camera camera =
            Camera.perspective((float) Math.toRadians(50), 0.1f, 120).lookAt(0, 12, 30, 0, 0, 0);

    Rig(Device device, Renderer renderer, Texture target, long seed) {
        this.device = device;
        this.renderer = renderer;
        this.target = target;
        this.random = new Random(seed);
    }

    /** Lets a frame's time pass, and draws the scene to its end. */
    void frame() {
        scene.advance(1 / 60.0);
        renderer.render(scene, camera, target);
        device.waitIdle();
    }

    void frames(int count) {
        for (int i = 0; i < count; i++) frame();
    }

    /** A random number within a distance of 0. */
    float within(float distance) {
        return distance * (2 * random.nextFloat() - 1);
    }

    @Override
    public void close() {
        renderer.release(scene);
    }
}
