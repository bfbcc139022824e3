package dev.vestige.integration.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.vestige.samples.creatures.Creature;
import dev.vestige.samples.creatures.Move;
import dev.vestige.samples.creatures.Species;
import dev.vestige.scene.Actor;
import dev.vestige.scene.Model;
import dev.vestige.scene.Part;
import dev.vestige.scene.Playback;
import dev.vestige.scene.Scene;
import dev.vestige.scene.animation.Channel;
import dev.vestige.scene.mesh.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CreaturesTest {
    private static final float STEP = 1 / 240f;

    private final Scene scene = new Scene();

    @ParameterizedTest
    @EnumSource
    void aSpeciesHasNineClosedPartsWhoseSkinBlendsBetweenBones(Species species) {
        List<Mesh> meshes = meshes(species.model(species.coats().get(0)));

        assertThat(meshes).hasSize(9).doesNotHaveDuplicates();
        assertThat(meshes.stream().mapToInt(Mesh::primitiveCount).sum()).isBetween(3000, 7000);
        assertThat(meshes).filteredOn(CreaturesTest::blends).hasSizeGreaterThanOrEqualTo(7);
        for (Mesh mesh : meshes) {
            // In a closed surface that faces one way, every edge is run along once in each direction.
            IntBuffer indices = mesh.indices();
            Set<List<Integer>> edges = new HashSet<>();
            for (int i = 0; i < indices.limit(); i++) {
                edges.add(List.of(indices.get(i), indices.get(i - i % 3 + (i + 1) % 3)));
            }
            assertThat(edges)
                    .as(mesh.name())
                    .hasSize(indices.limit())
                    .allMatch(edge -> edges.contains(List.of(edge.get(1), edge.get(0))));
        }
    }

    @ParameterizedTest
    @EnumSource
    void coatsShareTheMeshesAndDifferInTheirMaterials(Species species) {
        Model one = species.model(species.coats().get(0));
        Model other = species.model(species.coats().get(1));

        assertThat(meshes(other)).isEqualTo(meshes(one));
        assertThat(other.materials()).doesNotContainAnyElementsOf(one.materials());
    }

    @ParameterizedTest
    @EnumSource
    void aFootOnTheGroundStaysPutAtTheClipsSpeed(Species species) {
        for (Move move : List.of(Move.IDLE, Move.WALK, Move.RUN)) {
            Actor actor = scene.add(species.model(species.coats().get(0)));
            actor.play(move.clip());
            assertFeetHold(species, actor, species.groundSpeed(move), 0.002f);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aCreatureKeepsPaceWithOtherSpeedsToo(Species species) {
        float walk = species.groundSpeed(Move.WALK);
        float run = species.groundSpeed(Move.RUN);
        for (float speed : new float[] {0.6f * walk, 1.25f * walk, 0.8f * run, 1.3f * run}) {
            Creature creature = new Creature(scene, species, species.coats().get(0)).setSpeed(speed);
            assertFeetHold(species, creature.actor(), speed, 0.002f);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRepeatingClipEndsAsItBegan(Species species) {
        Model model = species.model(species.coats().get(0));
        for (Move move : List.of(Move.IDLE, Move.WALK, Move.RUN)) {
            for (Channel channel : model.clip(move.clip()).channels()) {
                float[] first = new float[channel.width()];
                float[] last = new float[channel.width()];
                channel.sample(0, first, 0);
                channel.sample(channel.endTime(), last, 0);
                assertThat(last).containsExactly(first, within(1e-4f));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFallEndsWithTheHeadAndTheHipsNearTheGround(Species species) {
        Actor actor = scene.add(species.model(species.coats().get(0)));
        actor.play(Move.FALL.clip()).setLooping(Playback.Looping.ONCE).seek(10);

        assertThat(actor.node("head").worldPosition(new Vector3f()).y).isBetween(0.12f, 0.26f);
        assertThat(actor.node("hips").worldPosition(new Vector3f()).y).isBetween(0.12f, 0.23f);
    }

    @Test
    void aSpeedThatIsNegativeOrNotFiniteIsRefused() {
        Creature creature = new Creature(scene, Species.FOX, Species.FOX.coats().get(0));
        for (float speed : new float[] {-1, Float.NaN, Float.POSITIVE_INFINITY}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> creature.setSpeed(speed))
                    .withMessageContaining("speed is " + speed);
        }
    }

    /** Carries an actor along for two seconds. Each foot must be down for a good part of them, and never slide or sink. */
    private void assertFeetHold(Species species, Actor actor, float speed, float metres) {
        for (String name : species.feet()) {
            float restHeight = restHeight(actor.model(), name);
            Vector3f landed = null;
            int stepsDown = 0;
            for (int step = 0; step < 480; step++) {
                scene.advance(STEP);
                Vector3f foot =
                        actor.setPosition(0, 0, speed * STEP * step).node(name).worldPosition(new Vector3f());
                assertThat(foot.y).as("%s at %s m/s", name, speed).isGreaterThan(restHeight - metres);
                if (foot.y > restHeight + metres / 2) {
                    landed = null;
                    continue;
                }
                if (landed == null) landed = foot;
                stepsDown++;
                assertThat(foot.distance(landed))
                        .as("%s at %s m/s", name, speed)
                        .isLessThan(metres);
            }
            assertThat(stepsDown).as("%s at %s m/s", name, speed).isGreaterThan(85);
        }
        actor.remove();
    }

    private static float restHeight(Model model, String name) {
        return new Scene().add(model).node(name).worldPosition(new Vector3f()).y;
    }

    private static boolean blends(Mesh mesh) {
        FloatBuffer weights = mesh.weights();
        return IntStream.range(0, weights.limit()).anyMatch(i -> weights.get(i) > 0.1f && weights.get(i) < 0.9f);
    }

    private static List<Mesh> meshes(Model model) {
        return model.nodes().stream()
                .flatMap(node -> node.parts().stream())
                .map(Part::mesh)
                .toList();
    }
}
