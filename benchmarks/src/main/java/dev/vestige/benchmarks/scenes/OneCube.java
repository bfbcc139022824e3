package dev.vestige.benchmarks.scenes;

import dev.vestige.samples.play.SceneProgram;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Scene;
import dev.vestige.scene.material.Shading;
import dev.vestige.scene.mesh.Shapes;

/** The {@code startup} scene. */
public final class OneCube implements SceneProgram.Shot {
    private final Scene scene = Spec.scene();
    private final Camera camera = Spec.camera(100).lookAt(2, 2, 3, 0, 0, 0);

    /** Builds the scene. */
    public OneCube(Shading shading) {
        scene.add(Shapes.cube(1), Spec.material(3, shading));
    }

    @Override
    public Scene scene() {
        return scene;
    }

    @Override
    public Camera camera() {
        return camera;
    }
}
