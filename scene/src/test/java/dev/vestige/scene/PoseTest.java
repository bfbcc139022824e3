package dev.vestige.scene;

import static dev.vestige.scene.Fixtures.CUBE;
import static dev.vestige.scene.Fixtures.WHITE;
import static dev.vestige.scene.Fixtures.assertNear;
import static dev.vestige.scene.Fixtures.creature;
import static dev.vestige.scene.Fixtures.point;
import static dev.vestige.scene.Fixtures.posed;
import static dev.vestige.scene.Fixtures.turn;
import static dev.vestige.scene.Fixtures.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.vestige.scene.material.Sides;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PoseTest {
    private static final Quaternionf NOD = new Quaternionf().rotateX(0.3f);
    private static final Vector3f UP = new Vector3f(0, 1, 0);

    private final Random random = new Random(1);
    private final Scene scene = new Scene();
    private final Actor actor = scene.add(creature(random, 4, 4));
    private final Actor twin = scene.add(actor.model());
    private final Pose pose = actor.pose();
    private final Node joint = actor.node("joint2");

    private static void assertSame(Matrix4f actual, Matrix4f expected) {
        assertThat(actual.get(new float[16])).containsExactly(expected.get(new float[16]), within(1e-4f));
    }

    @ParameterizedTest
    @ValueSource(strings = {"playing", "paused", "finished", "none"})
    void anAdjustmentInEveryFrameDoesNotAddUp(String clip) {
        for (Actor each : new Actor[] {actor, twin}) {
            if (clip.equals("playing")) each.play("a");
            if (clip.equals("paused")) each.play("a").seek(0.3).setSpeed(0);
            if (clip.equals("finished")) each.play("a").setLooping(Playback.Looping.ONCE);
        }
        for (int frame = 0; frame < 1000; frame++) {
            scene.advance(0.01);
            pose.rotate(joint, NOD);
        }
        assertSame(world(joint), world(twin.node("joint2")).rotate(NOD));
        scene.advance(0);
        assertThat(world(joint)).isEqualTo(world(twin.node("joint2")));
    }

    @Test
    void overwritesStayOnTopOfChangesToTheClipsUntilTheyAreReset() {
        pose.setRotation(joint, NOD).setScale(joint, new Vector3f(2));
        actor.play("a").seek(0.5);
        twin.play("a").seek(0.5);
        assertThat(joint.rotation(new Quaternionf())).isEqualTo(NOD);
        pose.reset();
        assertThat(world(joint)).isEqualTo(world(twin.node("joint2")));
    }

    @Test
    void evenAPausedClipTakesBackWhatANodesOwnSetterWrote() {
        actor.play("a").setSpeed(0);
        twin.play("a").setSpeed(0);
        joint.setRotation(NOD);
        scene.advance(1);
        assertThat(world(joint)).isEqualTo(world(twin.node("joint2")));

        long version = scene.drawables().version();
        scene.advance(1);
        assertThat(scene.drawables().version()).isEqualTo(version);
    }

    @Test
    void aNodesOwnSetterOutlastsAnOverwrite() {
        pose.setPosition(joint, new Vector3f(1));
        joint.setPosition(2, 2, 2);
        scene.advance(1);
        assertNear(joint.position(new Vector3f()), 2, 2, 2);

        pose.setPosition(joint, new Vector3f(1));
        joint.setPosition(3, 3, 3);
        pose.setPosition(joint, new Vector3f(1));
        scene.advance(1);
        assertNear(joint.position(new Vector3f()), 3, 3, 3);
    }

    @ParameterizedTest
    @CsvSource({"1,1,1", "0.2,0.2,0.2", "-1,1,1", "1,3,-0.5"})
    void aJointIsPlacedAndAimedInTheWorldHoweverItsParentsAreScaled(float x, float y, float z) {
        actor.setPosition(3, 4, 5).setRotation(turn(random)).setScale(x, y, z);
        actor.play("a");
        for (int i = 0; i < 50; i++) {
            scene.advance(0.1);
            Vector3f position = point(random, 5);
            Quaternionf rotation = turn(random);
            pose.setWorldTransform(joint, position, rotation);
            assertNear(world(joint).transformPosition(new Vector3f()), position.x, position.y, position.z);
            Vector3f up = rotation.transform(UP, new Vector3f());
            assertNear(world(joint).transformDirection(UP, new Vector3f()).normalize(), up.x, up.y, up.z);
            assertSame(
                    new Matrix4f().rotation(pose.worldRotation(joint, new Quaternionf())),
                    new Matrix4f().rotation(rotation));

            Vector3f axis = point(random, 1);
            Vector3f target = point(random, 9);
            pose.aim(joint, axis, target);
            Vector3f way = target.sub(position).normalize();
            assertNear(world(joint).transformDirection(axis).normalize(), way.x, way.y, way.z);
        }
    }

    @Test
    void aWorldMatrixIsTakenWithItsScaleAndMirroring() {
        actor.setYaw(1).setScale(2).play("a");
        for (int i = 0; i < 50; i++) {
            Matrix4f matrix = new Matrix4f().translationRotateScale(point(random, 5), turn(random), point(random, 2));
            pose.setWorldMatrix(joint, matrix);
            assertSame(world(joint), matrix);
        }
    }

    @Test
    void aShareOfAnAimIsThatShareOfTheAngleEvenStraightBack() {
        Vector3f at = joint.worldPosition(new Vector3f());
        pose.aim(joint, UP, new Vector3f(at).add(1, 0, 0), 1 / 3f);
        assertNear(world(joint).transformDirection(UP, new Vector3f()), 0.5f, (float) Math.sqrt(0.75), 0);
        pose.reset().aim(joint, UP, new Vector3f(at).sub(UP));
        assertNear(world(joint).transformDirection(UP, new Vector3f()), 0, -1, 0);
    }

    @Test
    void whatCannotBePlacedIsLeftAsItIs() {
        pose.aim(joint, UP, joint.worldPosition(new Vector3f()));
        actor.setScale(0);
        pose.setWorldTransform(joint, UP, NOD)
                .setWorldMatrix(joint, new Matrix4f())
                .aim(joint, UP, UP);
        actor.setScale(1);
        assertSame(world(joint), world(twin.node("joint2")));
    }

    @Test
    void childrenBoundsAndRaysFollow() {
        twin.remove();
        Node tool = scene.add(CUBE, WHITE).setParent(actor.node("joint3")).setPosition(0, 9, 0);
        Node body = actor.node("body").setMaterial(WHITE.withSides(Sides.BOTH));
        Ray across = new Ray(new Vector3f(50, 0.1f, 20), new Vector3f(0, 0, -1));
        assertThat(scene.raycast(across)).isEmpty();

        pose.setWorldPosition(actor.node("joint0"), new Vector3f(50, 0.75f, 0));
        assertNear(tool.worldPosition(new Vector3f()), 50, 12, 0);
        assertThat(scene.raycast(across).orElseThrow().node()).isSameAs(body);
        assertThat(posed(body))
                .allMatch(vertex -> vertex.x > 49 && vertex.x >= body.bounds().minX() - 1e-4f);
        assertThat(body.bounds().minX()).isGreaterThan(49);

        scene.advance(0);
        assertThat(scene.raycast(across)).isEmpty();
    }

    @Test
    void mistakesAreNamedAndChangeNothing() {
        Vector3f bad = new Vector3f(Float.NaN);
        assertThatThrownBy(() -> pose.rotate(twin.node(0), NOD)).hasMessageContaining("Actor.node");
        assertThatThrownBy(() -> pose.setWorldTransform(joint, bad, NOD)).hasMessageContaining("finite");
        assertThatThrownBy(() -> pose.setWorldTransform(joint, UP, new Quaternionf(0, 0, 0, 0)))
                .hasMessageContaining("not zero");
        assertThatThrownBy(() -> pose.setWorldMatrix(joint, new Matrix4f().m00(Float.NaN)))
                .hasMessageContaining("finite");
        assertThatThrownBy(() -> pose.aim(joint, new Vector3f(), UP)).hasMessageContaining("a length");
        assertThat(world(joint)).isEqualTo(world(twin.node("joint2")));

        pose.rotate(joint, NOD);
        actor.remove();
        scene.advance(1);
        assertThatThrownBy(() -> pose.rotate(joint, NOD)).hasMessageContaining("removed");
    }
}
