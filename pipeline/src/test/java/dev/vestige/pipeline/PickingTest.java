package dev.vestige.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.pipeline.view.Area;
import dev.vestige.pipeline.view.Frame;
import dev.vestige.pipeline.view.View;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Hit;
import dev.vestige.scene.Node;
import dev.vestige.scene.RayOptions;
import dev.vestige.scene.Scene;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.mesh.Shapes;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class PickingTest {
    private final Scene scene = new Scene();
    private final Frame frame = new Frame();

    /** Pixels 100 to 200 across and 50 to 100 down, of 200x100. */
    private final View view = frame.add(scene, Camera.perspective((float) Math.PI / 2, 2, 10))
            .setArea(Area.fractions(0.5, 0.5, 0.5, 0.5));

    private Node cubeAt(float x, float y, float z) {
        return scene.add(Shapes.cube(0.2f), Material.unlit(Color.WHITE)).setPosition(x, y, z);
    }

    @Test
    void pixelsAreThoseOfTheTargetNotOfTheArea() {
        Node cube = cubeAt(4, 2, -4);
        Vector2f pixel = new Vector2f();
        assertThat(view.pixelOf(new Vector3f(4, 2, -4), 200, 100, pixel)).isTrue();
        assertThat(pixel.distance(175, 62.5f)).isLessThan(1e-3f);
        assertThat(frame.pick(175, 62.5f, 200, 100).map(Hit::node)).containsSame(cube);
        assertThat(view.pixelOf(new Vector3f(4, 2, 4), 200, 100, pixel)).isFalse();
    }

    @Test
    void onlyWhatTheViewShowsIsPicked() {
        cubeAt(1.8f, 0, -1.8f);
        cubeAt(3, 0, -3).setLayers(2);
        Node shown = cubeAt(9, 0, -9);
        cubeAt(11, 0, -11);
        cubeAt(-12, 0, -4);
        view.setLayers(1);
        assertThat(view.pick(175, 75, 200, 100).map(Hit::node)).containsSame(shown);
        assertThat(view.pick(175, 75, 200, 100, RayOptions.DEFAULT.ignoring(shown)))
                .isEmpty();
        assertThat(view.pick(175, 75, 200, 100, RayOptions.DEFAULT.withRange(2.7f)))
                .isEmpty();
        assertThat(view.pick(75, 75, 200, 100)).isEmpty();
    }

    @Test
    void anOrthographicViewPicksFromItsNearPlaneToItsFar() {
        view.setCamera(Camera.orthographic(1, -5, 5));
        Node cube = cubeAt(0, 0, 4);
        assertThat(view.pick(150, 75, 200, 100)).isPresent();
        cube.setPosition(0, 0, -4);
        assertThat(view.pick(150, 75, 200, 100)).isPresent();
        cube.setPosition(0, 0, -6);
        assertThat(view.pick(150, 75, 200, 100)).isEmpty();
    }

    @Test
    void aMinimisedWindowHasNothingToPick() {
        assertThat(frame.pick(0, 0, 0, 0)).isEmpty();
        assertThat(view.pixelOf(new Vector3f(0, 0, -3), 0, 0, new Vector2f())).isFalse();
    }
}
