package dev.vestige.scene.material;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.vestige.scene.Node;
import dev.vestige.scene.Ray;
import dev.vestige.scene.Scene;
import dev.vestige.scene.mesh.Shapes;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class MaterialShaderTest {
    private final MaterialShader lava = lava(2);
    private final Material plain = Material.lambert(Color.WHITE);

    private static MaterialShader lava(float heat) {
        return MaterialShader.surface("lava.glsl", "")
                .withParameter("heat", heat)
                .withDataTexture("flow");
    }

    @Test
    void namesAreIdentifiersAndUsedOnce() {
        for (String name : List.of("", "1st", "_a", "a__b", "a b", "a;float b", "\u00e9", "a".repeat(65))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> lava.withParameter(name, 1f))
                    .withMessageContaining("an ASCII letter");
            assertThatIllegalArgumentException().isThrownBy(() -> lava.withAttribute(name));
            assertThatIllegalArgumentException().isThrownBy(() -> lava.withVarying(name));
        }
        for (String name : List.of("heat", "flow", "baseColor")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> lava.withColorTexture(name))
                    .withMessageContaining("none of");
        }
    }

    @Test
    void texturesAreLimited() {
        MaterialShader shader = lava;
        for (int i = 1; i < 10; i++) shader = shader.withColorTexture("t" + i);
        MaterialShader full = shader;
        assertThatIllegalArgumentException()
                .isThrownBy(() -> full.withColorTexture("more"))
                .withMessage("the number of textures is 11; it must be from 0 to 10");
    }

    @Test
    void aMaterialListsWhatItHasWhenGivenAnUnknownName() {
        Material material = plain.withShader(lava);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> material.withParameter("haet", 1f))
                .withMessageContainingAll("'haet'", "heat (FLOAT)", "roughness (FLOAT)");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> material.withParameter("heat", true))
                .withMessageContainingAll("BOOL", "FLOAT");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> material.withTexture("wolf", Image.of(1, 1, 0)))
                .withMessageEndingWith("its textures are [flow]");
    }

    @Test
    void aShaderBringsItsDefaultsAndKeepsTheBuiltInValues() {
        Material material = plain.withRoughness(0.25f).withShader(lava);
        Material hotter = material.withParameter("heat", 9);
        assertThat(material.values(new float[16]))
                .containsExactly(1, 1, 1, 1, 0, 0, 0, 0.5f, 0, 0.25f, 1, 1, 2, 0, 0, 0);
        assertThat(hotter.values(new float[16])[12]).isEqualTo(9);
        assertThat(hotter.withShader(lava(3)).values(new float[16])[12]).isEqualTo(3);
    }

    @Test
    void shadersWithTheSameContentsAreEqual() {
        assertThat(lava).isEqualTo(lava(2)).hasSameHashCodeAs(lava(2)).isNotEqualTo(lava(3));
        assertThat(lava).isNotEqualTo(lava.withSurface("lava.glsl", " "));
    }

    @Test
    void boundsFollowAMaterialsPadding() {
        Node node = new Scene().add(Shapes.cube(2), plain);
        assertThat(node.bounds().maxX()).isEqualTo(1);
        node.setMaterial(plain.withShader(MaterialShader.vertex("wave.glsl", "", 3)));
        assertThat(node.bounds().maxX()).isEqualTo(4);
        assertThat(node.setMaterial(plain).bounds().maxX()).isEqualTo(1);
    }

    @Test
    void aRayHitsOnlyTheBackOfAMaterialThatDrawsOnlyThat() {
        Scene scene = new Scene();
        scene.add(Shapes.cube(2), plain.withSides(Sides.BACK));
        Ray ray = new Ray(new Vector3f(0.1f, 0.3f, 5), new Vector3f(0, 0, -1));
        assertThat(scene.raycast(ray).orElseThrow().distance()).isEqualTo(6);
    }
}
