package dev.vestige.scene;

import static dev.vestige.scene.Fixtures.CUBE;
import static dev.vestige.scene.Fixtures.WHITE;
import static dev.vestige.scene.Fixtures.assertNear;
import static dev.vestige.scene.Fixtures.creature;
import static dev.vestige.scene.Fixtures.point;
import static dev.vestige.scene.Fixtures.posed;
import static dev.vestige.scene.Fixtures.slotOf;
import static dev.vestige.scene.Fixtures.turn;
import static dev.vestige.scene.Fixtures.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.vestige.scene.animation.Channel;
import dev.vestige.scene.animation.Clip;
import dev.vestige.scene.animation.Interpolation;
import dev.vestige.scene.animation.Skin;
import dev.vestige.scene.drawable.Deformation;
import dev.vestige.scene.mesh.Attribute;
import dev.vestige.scene.mesh.Bounds;
import dev.vestige.scene.mesh.Mesh;
import dev.vestige.scene.mesh.MorphTarget;
import java.util.Arrays;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeformationTest {
    private final Scene scene = new Scene();
    private final Random random = new Random(1);

    @ParameterizedTest
    @CsvSource({"1, 4", "6, 8", "300, 4"})
    void jointMatricesLeadFromBindSpaceToTheWorld(int joints, int influences) {
        Actor actor = scene.add(creature(random, joints, influences))
                .setPosition(3, 0, 1)
                .setYaw(1)
                .setScale(2);
        actor.play("a").seek(0.3);
        int slot = slotOf(actor.node("body"));
        float[] rows = scene.drawables().deformation(slot).jointMatrices();
        Skin skin = actor.model().skins().get(0);
        assertThat(rows).hasSize(12 * joints);
        for (int j = 0; j < joints; j++) {
            Matrix4f expected = world(actor.node(j)).mul(skin.inverseBindMatrix(j, new Matrix4f()));
            for (int i = 0; i < 12; i++) {
                assertThat(rows[12 * j + i]).isCloseTo(expected.get(i % 4, i / 4), within(1e-3f));
            }
        }
        assertThat(Arrays.copyOfRange(scene.drawables().worldMatrices(), 12 * slot, 12 * slot + 12))
                .containsExactly(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0);
    }

    @ParameterizedTest
    @CsvSource({"1, 4", "6, 8", "40, 4"})
    void boundsHoldEveryPosedVertexAndStayClose(int joints, int influences) {
        Actor actor = scene.add(creature(random, joints, influences));
        actor.play("a");
        for (int frame = 0; frame < 40; frame++) {
            if (frame == 20) actor.crossFade("b", 1);
            actor.setPosition(point(random, 50)).setRotation(turn(random));
            scene.advance(0.07);
            assertHolds(actor.bounds(), posed(actor.node("body")));
            assertThat(actor.bounds().radius()).isLessThan(8);
        }
    }

    private static void assertHolds(Bounds bounds, Vector3f[] points) {
        for (Vector3f point : points) {
            Vector3f beyond =
                    bounds.centre(new Vector3f()).sub(point).absolute().sub(bounds.halfExtent(new Vector3f()));
            assertThat(Math.max(beyond.x, Math.max(beyond.y, beyond.z))).isLessThan(1e-4f);
        }
    }

    @Test
    void aMorphWeightMovesTheBoundsEitherWay() {
        Mesh mesh = Mesh.builder()
                .positions(0, 0, 0, 1, 0, 0, 0, 1, 0)
                .morphTarget(MorphTarget.named("").with(Attribute.POSITION, 0, 0, 2, 0, 0, 2, 0, 0, 2))
                .build();
        Node node = scene.add(mesh, WHITE).setScale(2);
        assertThat(node.bounds()).isEqualTo(new Bounds(0, 0, 0, 2, 2, 0));
        assertThat(node.setMorphWeight(0, -1.5f).bounds()).isEqualTo(new Bounds(0, 0, -6, 2, 2, -6));
        assertThat(scene.drawables().deformation(slotOf(node)).morphWeights()).containsExactly(-1.5f);
    }

    @Test
    void aPoseIsStampedOnlyWhenItChanges() {
        Actor actor = scene.add(creature(random, 3, 4));
        Deformation pose = scene.drawables().deformation(slotOf(actor.node("body")));
        long first = pose.version();
        scene.add(CUBE, WHITE);
        scene.advance(1);
        assertThat(scene.drawables().version()).isGreaterThan(first);
        assertThat(pose.version()).isEqualTo(first);

        actor.node("joint2").setYaw(1);
        assertThat(scene.drawables().version()).isEqualTo(pose.version());
        long second = pose.version();
        actor.node("body").setMorphWeight(1, 1);
        assertThat(scene.drawables().version()).isEqualTo(pose.version()).isGreaterThan(second);
    }

    @Test
    void aNodeOnAJointFollowsIt() {
        Actor actor = scene.add(creature(random, 3, 4));
        Node sword = scene.add(CUBE, WHITE).setParent(actor.node("joint2")).setPosition(0, 1, 0);
        actor.node("joint1").setRotation(new Quaternionf().rotationZ((float) Math.PI / 2));
        assertNear(sword.bounds().centre(new Vector3f()), -2, 2, 0);
        actor.remove();
        assertThat(sword.isRemoved()).isTrue();
        assertThat(scene.bounds().isEmpty()).isTrue();
    }

    @Test
    void aMirroredActorMirrorsItsSkin() {
        Actor actor = scene.add(creature(random, 3, 4));
        int slot = slotOf(actor.node("body"));
        assertThat(scene.drawables().mirrored(slot)).isFalse();
        actor.setScale(-1, 1, 1);
        assertThat(scene.drawables().mirrored(slot)).isTrue();
    }

    @Test
    void instancesArePlacedInTheirNodesSpace() {
        Model.Builder model = Model.builder();
        model.addNode("row")
                .scale(2, 2, 2)
                .part(CUBE, WHITE)
                .instance(new Matrix4f().translation(5, 0, 0))
                .instance(new Matrix4f().translation(9, 0, 0));
        Actor actor = scene.add(model.build()).setPosition(0, 10, 0);
        assertThat(actor.bounds()).isEqualTo(new Bounds(9, 9, -1, 19, 11, 1));
        assertThat(actor.node(0).parts()).hasSize(1);
    }

    @Test
    void anInconsistentModelIsRefused() {
        Model.Builder cyclic = Model.builder();
        cyclic.addNode("a").parent(1);
        cyclic.addNode("b").parent(0);
        assertThatThrownBy(cyclic::build).hasMessageContaining("cycle");

        Model.Builder fewJoints = Model.builder();
        fewJoints
                .addNode("a")
                .part(creature(random, 5, 4).nodes().get(5).parts().get(0).mesh(), WHITE)
                .skin(Skin.of(0));
        assertThatThrownBy(fewJoints::build).hasMessageContaining("highest joint in a mesh of node 0 'a' is 4");

        Model.Builder noTargets = Model.builder();
        noTargets.addNode("a");
        noTargets.addClip(Clip.of("c", Channel.morphWeights(0, Interpolation.STEP, new float[1], new float[2])));
        assertThatThrownBy(noTargets::build).hasMessageContaining("morph weights for node 0 in clip 'c' is 2");
    }
}
