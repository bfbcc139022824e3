package dev.vestige.scene;

import static dev.vestige.scene.Fixtures.CUBE;
import static dev.vestige.scene.Fixtures.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import java.util.Random;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

class LimitsTest {
    private final Model creature = Fixtures.creature(new Random(1), 3, 4);

    @Test
    void tooManyInstancesAreRefusedBeforeAnyIsMade() {
        Scene scene = new Scene();
        assertThatIllegalStateException()
                .isThrownBy(() -> scene.addInstances(CUBE, WHITE, 5_000_000, (i, matrix) -> {}))
                .withMessage("the scene would have 5000000 placements of meshes, and the limit is 4194304");
        assertThat(scene.nodeCount()).isZero();
    }

    @Test
    void eachWayToPassTheLimitOfPlacementsFailsAndChangesNothing() {
        Scene scene = new Scene(100, 4);
        Instances group = scene.addInstances(CUBE, WHITE, 3, (i, matrix) -> {});
        Node shown = scene.add(CUBE, WHITE);
        Node empty = scene.addNode();
        List<ThrowingCallable> calls = List.of(
                () -> scene.add(CUBE, WHITE),
                () -> scene.add(creature),
                () -> group.add(new Matrix4f()),
                () -> empty.show(CUBE, WHITE));
        for (ThrowingCallable call : calls) {
            assertThatIllegalStateException()
                    .isThrownBy(call)
                    .withMessage("the scene would have 5 placements of meshes, and the limit is 4");
        }
        assertThat(scene.nodeCount()).isEqualTo(3);
        shown.show(CUBE, WHITE).remove();
        assertThat(group.add(new Matrix4f())).isEqualTo(3);
    }

    @Test
    void anActorThatDoesNotFitLeavesNoNodeBehind() {
        Scene scene = new Scene(6, 100);
        scene.add(creature);
        assertThatIllegalStateException()
                .isThrownBy(() -> scene.add(creature))
                .withMessage("the scene would have 10 nodes, and the limit is 6");
        scene.addNode();
        assertThatIllegalStateException().isThrownBy(scene::addNode);
        assertThat(scene.nodeCount()).isEqualTo(6);
    }
}
