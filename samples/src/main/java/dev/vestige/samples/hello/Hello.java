package dev.vestige.samples.hello;

import dev.vestige.assets.Png;
import dev.vestige.pipeline.Renderer;
import dev.vestige.rhi.Rhi;
import dev.vestige.rhi.device.Device;
import dev.vestige.samples.play.Orbit;
import dev.vestige.scene.Actor;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Framing;
import dev.vestige.scene.Scene;
import dev.vestige.scene.mesh.Bounds;
import java.nio.file.Path;
import org.joml.Vector3f;

/** The first program: a model, a clip, a camera and a picture. */
public final class Hello {
    private Hello() {}

    /** Writes {@code hello.png} in the current directory. */
    public static void main(String[] args) {
        // snippet: hello
        try (Device device = Rhi.open(); // the best backend present; or Rhi.open("vk")
                Renderer renderer = Renderer.create(device)) {
            Scene scene = new Scene();
            Actor robot = scene.add(Robot.model()); // or Gltf.load(Path.of("Fox.glb"))
            robot.play("Wave");
            scene.advance(0.5);
            Png.write(renderer.capture(scene, Camera.framing(robot), 1280, 720), Path.of("hello.png"));
        }
        // end snippet
    }

    /** The same scene, for the command to play with its options. */
    public static Orbit shot() {
        Scene scene = new Scene();
        scene.add(Robot.model()).play("Wave");
        scene.advance(0.5);
        Camera camera = Camera.framing(scene);
        Bounds bounds = new Framing(camera, 1).add(scene).bounds();
        return new Orbit(scene, camera, bounds.centre(new Vector3f()), bounds);
    }
}
