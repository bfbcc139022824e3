package dev.vestige.integration.pipeline;

import static dev.vestige.integration.pipeline.WoundRange.RED;
import static dev.vestige.integration.pipeline.WoundRange.isRed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.vestige.assets.Gltf;
import dev.vestige.features.decal.wound.Wounds;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.testing.junit.OnEachBackend;
import dev.vestige.rhi.testing.picture.Picture;
import dev.vestige.scene.Actor;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Hit;
import dev.vestige.scene.animation.Skin;
import dev.vestige.scene.mesh.Mesh;
import java.nio.file.Files;
import java.nio.file.Path;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Wounds on Khronos's sample characters, against skinning on the CPU. */
class WoundCycleTest {
    private static final int STEPS = 10;
    private static final float SIZE = 0.04f;

    private static Actor load(WoundRange range, String name) {
        Path file = Path.of(System.getProperty("vestige.assets"), "gltf", name, name + ".glb");
        assumeTrue(Files.exists(file), file + " is not there");
        return range.scene.add(Gltf.load(file).withMaterials(material -> WoundRange.SKIN));
    }

    @OnEachBackend
    void woundsStayOnTheFoxThroughEachOfItsClips(Device device) {
        try (WoundRange range = new WoundRange(device)) {
            Actor fox = load(range, "Fox").setScale(0.01f).setYaw((float) Math.PI / 2);
            fox.play("Walk");
            range.scene.advance(0.3);
            follow(range, fox, range.at(0.15, 0.45), range.at(-0.3, 0.38), range.at(-0.6, 0.4));
        }
    }

    @OnEachBackend
    void woundsStayOnCesiumManThroughHisWalk(Device device) {
        try (WoundRange range = new WoundRange(device)) {
            Actor man = load(range, "CesiumMan");
            man.play(0);
            range.scene.advance(0.3);
            follow(range, man, range.at(0, 1), range.at(-0.07, 0.5), range.at(0.02, 1.35));
        }
    }

    @OnEachBackend
    void aLargeWoundOnOneShinLeavesTheOtherClean(Device device) {
        try (WoundRange range = new WoundRange(device)) {
            load(range, "CesiumMan");
            range.shoot(-0.07, 0.25, RED.withSize(0.5f, 0.15f));
            Picture picture = Shots.take(
                    range.renderer, range.scene, Camera.orthographic(0.5f, 1, 9).lookAt(0, 0.25f, 5, 0, 0.25f, 0));
            assertThat(picture.rgba(23, 32)).isEqualTo(0xFF0000FF);
            assertThat(picture.rgba(41, 32)).isEqualTo(0xFFFFFFFF);
        }
    }

    private static void follow(WoundRange range, Actor actor, Hit... hits) {
        for (Hit hit : hits) Wounds.add(hit, RED.withSize(SIZE));
        for (int clip = 0; clip < actor.model().clips().size(); clip++) {
            actor.play(clip);
            for (int step = 0; step < STEPS; step++) {
                range.scene.advance(actor.model().clip(clip).duration() / STEPS);
                for (Hit hit : hits) assertAt(range, actor, hit);
            }
        }
    }

    /** Looks at where the CPU says that the hit's point now is. The red there is the wound's size, and centred on it. */
    private static void assertAt(WoundRange range, Actor actor, Hit hit) {
        Vector3f point = new Vector3f();
        Vector3f[] corners = new Vector3f[3];
        for (int i = 0; i < 3; i++) {
            corners[i] = skinned(actor, hit.mesh(), hit.mesh().indices().get(3 * hit.triangle() + i));
            point.fma(hit.barycentrics().get(i), corners[i]);
        }
        Vector3f normal =
                corners[1].sub(corners[0]).cross(corners[2].sub(corners[0])).normalize();
        Camera camera =
                Camera.orthographic(4 * SIZE, 0.001f, 5).lookAt(normal.mul(SIZE).add(point), point);
        Picture picture = Shots.take(range.renderer, range.scene, camera);
        Vector3f sum = new Vector3f();
        for (int y = 0; y < Shots.SIZE; y++) {
            for (int x = 0; x < Shots.SIZE; x++) {
                if (isRed(picture, x, y)) sum.add(x + 0.5f - Shots.MIDDLE, y + 0.5f - Shots.MIDDLE, 1);
            }
        }
        assertThat(sum.z).as("red pixels, of 256 when it was made").isBetween(128f, 512f);
        assertThat(Math.hypot(sum.x, sum.y) / sum.z).as("pixels off centre").isLessThan(2);
    }

    private static Vector3f skinned(Actor actor, Mesh mesh, int vertex) {
        Skin skin = actor.model().skins().get(0);
        Vector3f sum = new Vector3f();
        for (int i = 4 * vertex; i < 4 * vertex + 4; i++) {
            int joint = mesh.joints().get(i);
            Matrix4f matrix = actor.node(skin.node(joint)).worldMatrix(new Matrix4f());
            matrix.mul(skin.inverseBindMatrix(joint, new Matrix4f()));
            float[] xyz = new float[3];
            mesh.positions().get(3 * vertex, xyz);
            sum.fma(mesh.weights().get(i), matrix.transformPosition(new Vector3f(xyz)));
        }
        return sum;
    }
}
