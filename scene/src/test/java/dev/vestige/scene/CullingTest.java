package dev.vestige.scene;

import static dev.vestige.scene.Fixtures.CUBE;
import static dev.vestige.scene.Fixtures.WHITE;
import static dev.vestige.scene.Fixtures.point;
import static dev.vestige.scene.Fixtures.slotOf;
import static dev.vestige.scene.Fixtures.turn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.scene.drawable.SlotList;
import dev.vestige.scene.mesh.Bounds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CullingTest {
    private final Scene scene = new Scene();
    private final Random random = new Random(1);
    private final SlotList seen = new SlotList();

    @ParameterizedTest
    @ValueSource(floats = {0.01f, 40, 30_000})
    void aChangingSceneIsCulledAsByBruteForce(float reach) {
        List<Node> nodes = new ArrayList<>();
        int partlySeen = 0;
        for (int frame = 0; frame < 60; frame++) {
            int wanted = frame % 20 == 19 ? 10 : 1500;
            while (nodes.size() > wanted) {
                nodes.remove(random.nextInt(nodes.size())).remove();
            }
            while (nodes.size() < wanted) nodes.add(scatter(scene.add(CUBE, WHITE), reach));
            for (int i = 0; i < wanted / 5; i++) scatter(nodes.get(random.nextInt(wanted)), reach);
            Camera camera =
                    switch (frame % 3) {
                        case 0 -> Camera.perspective(1, reach / 20, reach);
                        case 1 -> Camera.perspective(0.5f, reach / 20, Float.POSITIVE_INFINITY);
                        default -> Camera.orthographic(reach, -reach / 4, reach);
                    };
            camera.lookAt(point(random, reach), point(random, reach / 2));
            compare(camera.viewProjectionMatrix(1.5f, new Matrix4f()), frame % 2 * reach / 30, nodes);
            if (seen.size() > 0 && seen.size() < wanted) partlySeen++;
        }
        assertThat(partlySeen).isGreaterThan(40);
    }

    /** Mostly small and spread out, but also piled on one spot, huge, flat or far away. */
    private Node scatter(Node node, float reach) {
        node.setPosition(point(random, reach)).setRotation(turn(random)).setScale(point(random, reach / 20));
        return switch (random.nextInt(30)) {
            case 0, 1, 2 -> node.setPosition(0, 0, 0).setScale(0);
            case 3 -> node.setScale(point(random, 3 * reach));
            case 4 -> node.setPosition(point(random, 1000 * reach));
            default -> node;
        };
    }

    /** A box is out if all its corners are beyond one side of clip space; a hair's breadth may go either way. */
    private void compare(Matrix4f viewProjection, float padding, List<Node> nodes) {
        scene.drawables().cull(viewProjection, padding, seen);
        BitSet listed = new BitSet();
        for (int slot : seen.toArray()) listed.set(slot);
        int expected = 0;
        for (Node node : nodes) {
            Bounds bounds = node.bounds();
            double[] inside = new double[6];
            Arrays.fill(inside, Double.NEGATIVE_INFINITY);
            for (int i = 0; i < 8; i++) {
                Vector4d p = new Vector4d(
                                (i & 1) == 0 ? bounds.minX() - padding : bounds.maxX() + padding,
                                (i & 2) == 0 ? bounds.minY() - padding : bounds.maxY() + padding,
                                (i & 4) == 0 ? bounds.minZ() - padding : bounds.maxZ() + padding,
                                1)
                        .mul(new Matrix4d(viewProjection));
                double[] sides = {p.w + p.x, p.w - p.x, p.w + p.y, p.w - p.y, p.z, p.w - p.z};
                for (int s = 0; s < 6; s++) inside[s] = Math.max(inside[s], sides[s] / p.length());
            }
            double margin = Arrays.stream(inside).min().orElseThrow();
            boolean isListed = listed.get(slotOf(node));
            if (Math.abs(margin) > 1e-5) assertThat(isListed).isEqualTo(margin > 0);
            if (isListed) expected++;
        }
        assertThat(seen.size())
                .as("slots listed, with none twice and none free")
                .isEqualTo(expected);
    }

    @Test
    void theWorkFollowsTheEdgeOfTheViewAndNotTheSizeOfTheScene() {
        // Left at the origin for a frame first, as a program that places its nodes later would leave them.
        List<Node> nodes = new ArrayList<>();
        for (int i = 0; i < 40_000; i++) nodes.add(scene.add(CUBE, WHITE));
        scene.drawables();
        for (Node node : nodes) node.setPosition(point(random, 300).mul(1, 0, 1));
        scene.drawables();
        Camera camera = Camera.perspective(0.8f, 0.5f, 220).lookAt(0, 12, 0, 0, 0, 60);
        int tested = scene.slots.placements.index.cull(camera.viewProjectionMatrix(16 / 9f, new Matrix4f()), 0, seen);
        assertThat(seen.size()).isBetween(3000, 5000);
        assertThat(tested).isLessThan(3000);
    }

    @Test
    void aTransformThatOverflowsHidesNothingElse() {
        for (int i = 0; i < 100; i++) scene.add(CUBE, WHITE).setPosition(3 * i, 0, 0);
        Node giant =
                scene.add(CUBE, WHITE).setScale(1e30f).setParent(scene.addNode().setScale(1e30f));
        Matrix4f view = Camera.orthographic(2, -9, 9).viewProjectionMatrix(1, new Matrix4f());
        scene.drawables().cull(view, seen);
        assertThat(seen.toArray()).containsExactlyInAnyOrder(0, slotOf(giant));
        giant.remove();
        scene.drawables().cull(view, seen);
        assertThat(seen.toArray()).containsExactly(0);
    }
}
