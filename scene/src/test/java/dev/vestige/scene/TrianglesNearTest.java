package dev.vestige.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.scene.mesh.Bounds;
import dev.vestige.scene.mesh.EditableMesh;
import dev.vestige.scene.mesh.Mesh;
import dev.vestige.scene.mesh.Shapes;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TrianglesNearTest {
    private static final Bounds BOX = new Bounds(-0.1f, -0.1f, 0.9f, 0.1f, 0.1f, 1.1f);

    @Test
    void itFindsAllThatTouchTheBoxAndFewOthers() {
        Mesh ball = Shapes.sphere(1, 200, 100);
        int[] touching = IntStream.range(0, ball.indexCount())
                .filter(corner -> {
                    int at = 3 * ball.indices().get(corner);
                    return Math.abs(ball.positions().get(at)) < 0.1f
                            && Math.abs(ball.positions().get(at + 1)) < 0.1f
                            && ball.positions().get(at + 2) > 0;
                })
                .map(corner -> corner / 3)
                .distinct()
                .toArray();
        assertThat(new Scene().trianglesNear(ball, BOX))
                .contains(touching)
                .doesNotHaveDuplicates()
                .hasSizeLessThan(2 * touching.length);
    }

    @Test
    void itFollowsEdits() {
        Scene scene = new Scene();
        EditableMesh triangle =
                Mesh.builder().positions(0, 0, 0, 1, 0, 0, 0, 1, 0).buildEditable();
        assertThat(scene.trianglesNear(triangle, BOX)).isEmpty();
        assertThat(scene.trianglesNear(triangle.setPositions(0, 0, 0, 1), BOX)).containsExactly(0);
    }
}
