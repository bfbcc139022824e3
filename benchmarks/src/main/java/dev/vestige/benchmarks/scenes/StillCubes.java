package dev.vestige.benchmarks.scenes;

import dev.vestige.samples.play.SceneProgram;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Scene;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.material.Shading;
import dev.vestige.scene.mesh.Mesh;
import dev.vestige.scene.mesh.Shapes;
import java.util.Random;

/** The {@code static} scene: a field of cubes, each a node, and a camera that circles over it. */
final class StillCubes implements SceneProgram.Shot {
    static final int USUAL_COUNT = 100_000;

    private final Scene scene = Spec.scene();
    private final Camera camera = Spec.camera(370);

    StillCubes(int count, int seedOffset, Shading shading) {
        Mesh cube = Shapes.cube(1);
        Material[] palette = Spec.palette(shading);
        Random random = new Random(2L + seedOffset);
        for (int i = 0; i < count; i++) {
            scene.add(cube, palette[i % palette.length])
                    .setPosition(Spec.uniform(random, -500, 500), 0.5f, Spec.uniform(random, -500, 500))
                    .setYaw(Spec.angle(random))
                    .setScale(Spec.uniform(random, 1, 1));
        }
    }

    @Override
    public Scene scene() {
        return scene;
    }

    @Override
    public Camera camera() {
        return camera;
    }

    @Override
    public void advance(double seconds) {
        scene.advance(seconds);
        float cos = (float) Math.cos(scene.time() / 2);
        float sin = (float) Math.sin(scene.time() / 2);
        camera.lookAt(30 * cos, 20, 30 * sin, 30 * cos - 100 * sin, 0, 30 * sin + 100 * cos);
    }
}
