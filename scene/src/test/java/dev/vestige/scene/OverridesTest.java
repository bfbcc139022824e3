package dev.vestige.scene;

import static dev.vestige.scene.Fixtures.CUBE;
import static dev.vestige.scene.Fixtures.WHITE;
import static dev.vestige.scene.Fixtures.slotOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.material.MaterialShader;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class OverridesTest {
    private static final Material WARM = WHITE.withShader(MaterialShader.NONE.withParameter("heat", 2f));
    private static final Material SWITCHED = WHITE.withShader(MaterialShader.NONE.withParameter("heat", false));

    private final Scene scene = new Scene();

    private float value(Node node, String name) {
        Material material = node.parts().get(0).material();
        float[] values = new float[material.shader().valueCount()];
        scene.drawables().parameterValues(slotOf(node), values);
        return values[Objects.requireNonNull(material.parameter(name)).offset()];
    }

    private Actor actorOf(Material first, Material second) {
        Model.Builder model = Model.builder();
        model.addNode("first").part(CUBE, first);
        model.addNode("second").part(CUBE, second);
        return scene.add(model.build());
    }

    @Test
    void anActorsOverrideReachesItsModelAndNothingAttached() {
        Actor actor = actorOf(WARM, WHITE);
        Node sword = scene.add(CUBE, WARM).setParent(actor.node("first"));
        actor.overrides().set("heat", 5).set("baseColor", Color.rgb(0.25f, 0, 0));
        assertThat(value(actor.node("first"), "heat")).isEqualTo(5);
        assertThat(value(actor.node("second"), "baseColor")).isEqualTo(0.25f);
        assertThat(value(sword, "heat")).isEqualTo(2);
        actor.overrides().clear("heat");
        assertThat(value(actor.node("first"), "heat")).isEqualTo(2);
        assertThat(value(actor.node("first"), "baseColor")).isEqualTo(0.25f);
        actor.overrides().clear();
        assertThat(value(actor.node("second"), "baseColor")).isEqualTo(1);
    }

    @Test
    void anOverrideOutlastsItsMaterialWhereNameAndTypeAgree() {
        Node node = scene.add(CUBE, WARM);
        node.overrides().set("heat", 5f);
        assertThat(value(node.setMaterial(SWITCHED), "heat")).isZero();
        Material other =
                WHITE.withShader(MaterialShader.NONE.withParameter("count", 1).withParameter("heat", 3f));
        assertThat(value(node.setMaterial(other), "heat")).isEqualTo(5);
    }

    @Test
    void anEmissiveOverrideLeavesTheCutoffBesideIt() {
        Node node = scene.add(CUBE, WHITE);
        node.overrides().set("emissive", Color.WHITE);
        assertThat(value(node, "alphaCutoff")).isEqualTo(0.5f);
    }

    @Test
    void misuseSaysWhatIsValidAndChangesNothing() {
        Actor actor = actorOf(WARM, SWITCHED);
        Overrides overrides = actor.overrides();
        long version = scene.drawables().version();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> overrides.set("haet", 1f))
                .withMessageContainingAll("'haet'", "heat (FLOAT)", "baseColor (COLOR)");
        assertThatIllegalArgumentException().isThrownBy(() -> overrides.clear("haet"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> overrides.set("heat", 1f))
                .withMessage("the value for 'heat' is of type FLOAT; it must be BOOL");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> overrides.set("roughness", 2))
                .withMessage("roughness is 2.0; it must be from 0 to 1");
        assertThatIllegalArgumentException().isThrownBy(() -> overrides.set("baseColor", 1, 1, Float.NaN));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> scene.addNode().overrides().set("heat", 1f))
                .withMessageContaining("shows no mesh");
        assertThat(scene.drawables().version()).isEqualTo(version);
        assertThat(value(actor.node("first"), "heat")).isEqualTo(2);
        actor.remove();
        assertThatIllegalStateException().isThrownBy(() -> overrides.set("roughness", 1));
    }
}
