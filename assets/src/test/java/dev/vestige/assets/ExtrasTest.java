package dev.vestige.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vestige.scene.Actor;
import dev.vestige.scene.Model;
import dev.vestige.scene.Node;
import dev.vestige.scene.Part;
import dev.vestige.scene.Scene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ExtrasTest {
    private final Document document = Document.withTriangle();
    private final Scene scene = new Scene();

    @Test
    void nodesAreFoundByNameAndHaveTheirExtrasAsPlainValues() {
        document.add(
                "nodes",
                "{'name': 'door', 'extras': {'hp': 3, 'keys': ['red', null, true], 'lock': {'id': 9007199254740993}}}");
        document.add("nodes", "{'name': 'door', 'extras': 'ajar'}, {'name': 'wall'}");
        Actor actor = scene.add(document.load());

        Map<String, Object> extras = actor.node("door").extras();
        assertThat(extras)
                .containsExactly(
                        Map.entry("hp", 3.0),
                        Map.entry("keys", Arrays.asList("red", null, true)),
                        Map.entry("lock", Map.of("id", 9007199254740993L)));
        assertThatThrownBy(((List<?>) extras.get("keys"))::clear).isInstanceOf(UnsupportedOperationException.class);
        assertThat(scene.findAll("door")).map(Node::extras).containsExactlyInAnyOrder(extras, Map.of("value", "ajar"));
        assertThat(scene.find("wall")).isEqualTo(actor.find("wall"));
        assertThat(scene.find("wall").orElseThrow().extras()).isEmpty();
        assertThat(scene.find("roof")).isEmpty();
        assertThat(actor.find("roof")).isEmpty();
    }

    @Test
    void theSceneMeshesMaterialsAndClipsHaveTheirs() {
        document.set("asset", "{'version': '2.0', 'extras': {'by': 'me', 'sky': 0}}")
                .set("extras", "{'sky': 1}");
        document.set("scene", "1").add("scenes", "{'extras': {'sky': 2}}, {'nodes': [0], 'extras': {'sky': 3}}");
        document.add("nodes", "{'mesh': 0}");
        document.add(
                "meshes",
                "{'extras': {'a': 1, 'b': 1}, 'primitives': [{'attributes': {'POSITION': 0}, 'material': 0, 'extras': {'b': 2}}]}");
        document.add("materials", "{'extras': {'sound': 'wood'}}");
        document.add("animations", "{'extras': {'steps': [0.5]}}");
        Model model = document.load().withMaterials(material -> material.withRoughness(0));

        Part part = model.nodes().get(0).parts().get(0);
        assertThat(scene.add(model).extras()).isEqualTo(Map.of("by", "me", "sky", 3.0));
        assertThat(part.mesh().extras()).isEqualTo(Map.of("a", 1.0, "b", 2.0));
        assertThat(part.material().extras()).isEqualTo(Map.of("sound", "wood"));
        assertThat(model.clip(0).extras()).isEqualTo(Map.of("steps", List.of(0.5)));
    }

    @Test
    void extrasGivenInCodeMustBeWhatJsonCanHold() {
        List<Object> endless = new ArrayList<>();
        endless.add(endless);
        assertThatThrownBy(() -> Model.builder().extras(Map.of("a", endless))).hasMessageContaining("depth");
        assertThatThrownBy(() -> Model.builder().extras(Map.of("a", scene)))
                .hasMessageContainingAll("Scene", "a string");
    }
}
