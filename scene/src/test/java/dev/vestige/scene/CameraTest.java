package dev.vestige.scene;

import static dev.vestige.scene.Fixtures.assertNear;
import static dev.vestige.scene.Fixtures.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.vestige.scene.mesh.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CameraTest {
    private static Vector3f project(Camera camera, float aspect, Vector3fc point) {
        return camera.viewProjectionMatrix(aspect, new Matrix4f()).transformProject(point, new Vector3f());
    }

    @Test
    void aPerspectiveHasYUpAndDepthFromZeroToOne() {
        Camera camera = Camera.perspective((float) Math.PI / 2, 1, 10);
        assertNear(project(camera, 2, new Vector3f(2, 1, -1)), 1, 1, 0);
        assertNear(project(camera, 2, new Vector3f(-10, 0, -10)), -0.5f, 0, 1);
    }

    @Test
    void anEndlessPerspectiveNeverReachesDepthOne() {
        Camera camera = Camera.perspective(1, 1, Float.POSITIVE_INFINITY);
        assertNear(project(camera, 1, new Vector3f(0, 0, -4)), 0, 0, 0.75f);
        assertThat(project(camera, 1, new Vector3f(0, 0, -1e9f)).z).isLessThan(1);
    }

    @Test
    void anOrthographicLensSpansItsHeightAtAnyDepth() {
        Camera camera = Camera.orthographic(4, -1, 9);
        assertNear(project(camera, 2, new Vector3f(4, 2, 1)), 1, 1, 0);
        assertNear(project(camera, 2, new Vector3f(4, -2, -9)), 1, -1, 1);
    }

    @Test
    void lookingAtAPointAgreesWithJoml() {
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            Vector3f eye = point(random, 5);
            Vector3f target = point(random, 5);
            Vector3f up = point(random, 1);
            Matrix4f view = Camera.perspective(1, 1, 9).lookAt(eye, target, up).viewMatrix(new Matrix4f());
            assertThat(view.get(new float[16]))
                    .containsExactly(new Matrix4f().lookAt(eye, target, up).get(new float[16]), within(1e-4f));
        }
    }

    @Test
    void lookingStraightDownPutsMinusZAtTheTop() {
        Camera camera = Camera.orthographic(2, 0, 10).lookAt(0, 5, 0, 0, 0, 0);
        assertNear(project(camera, 1, new Vector3f(0.5f, 0, -1)), 0.5f, 1, 0.5f);
    }

    @ParameterizedTest
    @ValueSource(floats = {1e-5f, 1, 1e6f})
    void framingShowsEveryCornerAndFillsThePicture(float size) {
        Bounds box = new Bounds(size, 2 * size, -size, 3 * size, 5 * size, size);
        for (float aspect : new float[] {0.3f, 1, 2}) {
            assertFrames(Camera.perspective(0.7f, 1, 2).frame(box, aspect), aspect, box);
            assertFrames(Camera.orthographic(1, 1, 2).frame(box, aspect), aspect, box);
        }
        assertFrames(Camera.framing(box), 1, box);
        assertFrames(Camera.framing(box).fitDepth(box), 1, box);
    }

    private static void assertFrames(Camera camera, float aspect, Bounds box) {
        float widest = 0;
        for (int i = 0; i < 8; i++) {
            Vector3f corner = box.halfExtent(new Vector3f())
                    .mul(1 - 2 * (i & 1), 1 - (i & 2), 1 - (i & 4) / 2f)
                    .add(box.centre(new Vector3f()));
            Vector3f clip = project(camera, aspect, corner);
            assertThat(clip.z).isStrictlyBetween(0f, 1f);
            widest = Math.max(widest, Math.max(Math.abs(clip.x), Math.abs(clip.y)));
        }
        assertThat(widest).isCloseTo(0.92f, within(1e-3f));
    }

    @Test
    void framingGoesByTheVerticesOfEachPoseAndSkipsWhatIsHidden() {
        Scene scene = new Scene();
        Actor actor = scene.add(Fixtures.creature(new Random(1), 4, 4));
        scene.add(Fixtures.CUBE, Fixtures.WHITE).setParent(actor).setScale(99).setVisible(false);
        Playback playback = actor.play("a");
        Framing framing = new Framing(Camera.perspective(0.7f, 1, 2).lookAt(1, 2, 3, 0, 0, 0), 1.5f);
        List<Vector3f> vertices = new ArrayList<>();
        for (double time : new double[] {0, 0.4, 0.8}) {
            playback.seek(time);
            framing.add(actor);
            vertices.addAll(List.of(Fixtures.posed(actor.node("body"))));
        }
        Camera camera = framing.fit();
        float widest = 0;
        for (Vector3f vertex : vertices) {
            Vector3f clip = project(camera, 1.5f, vertex);
            assertThat(clip.z).isStrictlyBetween(0f, 1f);
            widest = Math.max(widest, Math.max(Math.abs(clip.x), Math.abs(clip.y)));
        }
        assertThat(widest).isCloseTo(0.92f, within(1e-3f));
    }

    @Test
    void aLineSeenEndOnIsFramedFromOutsideIt() {
        for (Camera camera : List.of(Camera.perspective(1, 1, 2), Camera.orthographic(1, 1, 2))) {
            camera.frame(new Bounds(0, 0, -1, 0, 0, 1), 1);
            assertThat(project(camera, 1, new Vector3f(0, 0, 1)).z).isStrictlyBetween(0f, 1f);
        }
    }

    @Test
    void aPointFallsOnThePixelWhoseRayMeetsIt() {
        Vector2f pixel = new Vector2f();
        assertThat(Camera.perspective((float) Math.PI / 2, 1, 9).pixelOf(new Vector3f(2, 1, -2), 200, 100, pixel))
                .isTrue();
        assertThat(pixel.distance(150, 25)).isLessThan(1e-3f);
        for (Camera camera : List.of(Camera.perspective(0.9f, 0.1f, 50), Camera.orthographic(3, -2, 50))) {
            Ray ray = camera.lookAt(1, 2, 3, -2, 0, 1).rayThroughPixel(-30.5f, 400, 640, 480);
            assertThat(camera.pixelOf(ray.pointAt(1, new Vector3f()), 640, 480, pixel))
                    .isTrue();
            assertThat(pixel.distance(-30.5f, 400)).isLessThan(1e-3f);
        }
    }

    @Test
    void aPointBehindTheCameraHasNoPixel() {
        Vector2f pixel = new Vector2f(7);
        assertThat(Camera.perspective(1, 1, 9).pixelOf(new Vector3f(1, 0, 0), 9, 9, pixel))
                .isFalse();
        assertThat(Camera.perspective(1, 1, 9).pixelOf(new Vector3f(0, 0, 3), 9, 9, pixel))
                .isFalse();
        assertThat(Camera.orthographic(1, -2, 9).pixelOf(new Vector3f(0, 0, 3), 9, 9, pixel))
                .isFalse();
        assertThat(pixel).isEqualTo(new Vector2f(7));
        assertThatThrownBy(() -> Camera.perspective(1, 1, 9).rayThroughPixel(0, 0, 9, 0))
                .hasMessage("the height is 0; it must be 1 or more");
    }

    @Test
    void anEmptySceneCanBeFramed() {
        Vector3f origin = project(Camera.framing(new Scene()), 1, new Vector3f());
        assertNear(origin, 0, 0, origin.z);
        assertThat(origin.z).isStrictlyBetween(0f, 1f);
    }

    @Test
    void aRayThroughAPointOfThePictureProjectsBackOntoIt() {
        for (Camera camera : List.of(Camera.perspective(0.9f, 0.1f, 50), Camera.orthographic(3, -2, 50))) {
            Ray ray = camera.lookAt(1, 2, 3, -2, 0, 1).rayThrough(0.75f, 0.1f, 1.5f);
            Vector3f clip = project(camera, 1.5f, ray.pointAt(7, new Vector3f()));
            assertNear(clip, 0.5f, 0.8f, clip.z);
            assertThat(clip.z).isStrictlyBetween(0f, 1f);
        }
    }

    @Test
    void anActorsCamerasStandWhereTheirNodesDo() {
        Model.Builder model = Model.builder();
        model.addNode("eye").position(0, 0, 1).lens(new Lens.Perspective(1, 1, 2));
        Actor actor = new Scene().add(model.build()).setYaw((float) Math.PI / 2).setScale(3);
        Ray ray = actor.cameras().get(0).centreRay();
        assertNear(ray.origin(), 3, 0, 0);
        assertNear(ray.direction(), -1, 0, 0);
    }

    @Test
    void badLensesAndTargetsAreNamed() {
        assertThatThrownBy(() -> Camera.perspective(45, 1, 2)).hasMessageContainingAll("45", "radians");
        assertThatThrownBy(() -> Camera.perspective(1, 0, 2)).hasMessageContaining("near is 0");
        assertThatThrownBy(() -> Camera.orthographic(1, 2, 2)).hasMessageContaining("far is 2");
        assertThatThrownBy(() -> Camera.perspective(1, 1, 2).lookAt(1, 1, 1, 1, 1, 1))
                .hasMessageContaining("apart from the eye");
    }
}
