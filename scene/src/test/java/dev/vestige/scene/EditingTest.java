package dev.vestige.scene;

import static dev.vestige.scene.Fixtures.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.scene.animation.Skin;
import dev.vestige.scene.drawable.SlotList;
import dev.vestige.scene.mesh.Bounds;
import dev.vestige.scene.mesh.EditableMesh;
import dev.vestige.scene.mesh.Mesh;
import dev.vestige.scene.mesh.Shapes;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Scenes follow the edits of the meshes that they show. */
class EditingTest {
    private final Scene scene = new Scene();
    private final EditableMesh triangle =
            Mesh.builder().positions(0, 0, 0, 1, 0, 0, 0, 1, 0).buildEditable();

    private static Ray downAt(float x, float y) {
        return new Ray(new Vector3f(x, y, 10), new Vector3f(0, 0, -1));
    }

    @Test
    void boundsAndCullingFollowInEveryScene() {
        Scene other = new Scene();
        Node here = scene.add(triangle, WHITE);
        Node there = other.add(triangle, WHITE).setPosition(0, 0, -2);
        Matrix4f around50 = new Matrix4f().ortho(49, 51, -1, 1, -5, 5, true);
        SlotList seen = new SlotList();
        other.drawables().cull(around50, seen);
        assertThat(seen.size()).isZero();

        triangle.setPositions(0, 50, 0, 0, 51, 0, 0, 50, 1, 0);
        assertThat(here.bounds()).isEqualTo(new Bounds(50, 0, 0, 51, 1, 0));
        assertThat(there.bounds()).isEqualTo(new Bounds(50, 0, -2, 51, 1, -2));
        other.drawables().cull(around50, seen);
        assertThat(seen.size()).isOne();
    }

    @Test
    void anEditTouchesOnlyTheSlotsThatStillShowTheMesh() {
        scene.add(triangle, WHITE).remove();
        Node gone = scene.add(triangle, WHITE);
        Node kept = scene.add(triangle, WHITE);
        gone.remove();
        scene.add(Shapes.cube(1), WHITE);
        long version = scene.drawables().version();
        triangle.setPositions(0, -1, 0, 0);
        SlotList moved = new SlotList();
        scene.drawables().changedSince(version, moved, new SlotList());
        assertThat(moved.size()).isOne();
        assertThat(scene.drawables().node(moved.get(0))).isSameAs(kept);
    }

    @Test
    void raysFollowPositionsIndicesAndTheirCount() {
        // A flattened node is hit through the cache of posed triangles, and the other through the mesh's own.
        scene.add(triangle, WHITE);
        scene.add(triangle, WHITE).setPosition(5, 0, 0).setScale(1, 1, 0);
        assertHits(0.2f, true);
        triangle.setPositions(1, 3, 0, 0);
        assertHits(2, true);
        triangle.setIndices(1, 2, 1);
        assertHits(2, false);
        triangle.setIndices(1, 1, 2);
        assertHits(2, true);
        triangle.setIndexCount(0);
        assertHits(2, false);
    }

    @Test
    void aSculptedMeshIsHitWhereAFreshOneIs() {
        Random random = new Random(1);
        EditableMesh ball = Shapes.sphere(1).toBuilder().buildEditable();
        scene.add(ball, WHITE);
        for (int edit = 0; edit < 100; edit++) {
            Vector3f peak = Fixtures.point(random, 1.5f);
            ball.setPositions(random.nextInt(ball.vertexCount()), peak.x, peak.y, peak.z);
            Scene fresh = new Scene();
            fresh.add(ball.toBuilder().build(), WHITE);
            for (int i = 0; i < 20; i++) {
                Ray ray = downAt(peak.x + random.nextFloat(-0.1f, 0.1f), peak.y + random.nextFloat(-0.1f, 0.1f));
                assertThat(scene.raycast(ray).map(Hit::distance))
                        .isEqualTo(fresh.raycast(ray).map(Hit::distance));
            }
        }
    }

    private void assertHits(float x, boolean expected) {
        assertThat(scene.raycast(downAt(x, 0.1f)).isPresent()).isEqualTo(expected);
        assertThat(scene.raycast(downAt(x + 5, 0.1f)).isPresent()).isEqualTo(expected);
    }

    @Test
    void anEditedSkinnedMeshIsBoundedAndHitAsAFreshOneIs() {
        Random random = new Random(1);
        Model creature = Fixtures.creature(random, 4, 4);
        EditableMesh mesh =
                creature.nodes().get(4).parts().get(0).mesh().toBuilder().buildEditable();
        pose(scene, mesh);
        int hits = 0;
        for (int edit = 0; edit < 30; edit++) {
            mesh.setPositions(random.nextInt(mesh.vertexCount()), random.nextFloat(), random.nextFloat(), 0.1f * edit);
            Scene fresh = new Scene();
            pose(fresh, mesh.toBuilder().build());
            assertThat(scene.bounds()).isEqualTo(fresh.bounds());
            Vector3f centre = fresh.bounds().centre(new Vector3f());
            Ray ray = new Ray(new Vector3f(centre).add(0, 0, 50), new Vector3f(0, 0, -1));
            assertThat(scene.raycast(ray).map(Hit::distance))
                    .isEqualTo(fresh.raycast(ray).map(Hit::distance));
            hits += scene.raycast(ray).isPresent() ? 1 : 0;
        }
        assertThat(hits).isPositive();
    }

    private static void pose(Scene in, Mesh mesh) {
        Model.Builder model = Model.builder();
        for (int joint = 0; joint < 4; joint++) model.addNode("").position(0.1f * joint, 0, joint);
        model.addNode("body").part(mesh, WHITE).skin(Skin.of(0, 1, 2, 3)).morphWeights(0.5f, -1);
        in.add(model.build());
    }
}
