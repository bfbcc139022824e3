package dev.vestige.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.vestige.scene.material.Color;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class LightingTest {
    private final Scene scene = new Scene();

    @Test
    void numbersAndRecordsTellOfTheSameLight() {
        scene.setSunLight(1, 0.5f, 0.25f, 2).setAmbient(0.1f, 0.2f, 0.3f);
        assertThat(scene.sun())
                .isEqualTo(Sun.DEFAULT.withColor(Color.rgb(1, 0.5f, 0.25f)).withIntensity(2));
        assertThat(scene.sunLight(new Vector3f())).isEqualTo(new Vector3f(2, 1, 0.5f));
        assertThat(scene.ambient()).isEqualTo(Color.rgb(0.1f, 0.2f, 0.3f));
        assertThat(scene.setAmbient(Color.WHITE).ambient(new Vector3f())).isEqualTo(new Vector3f(1));
    }

    @Test
    void aBadNumberChangesNothing() {
        assertThatIllegalArgumentException().isThrownBy(() -> scene.setSunLight(0, 0, -1, 2));
        assertThatIllegalArgumentException().isThrownBy(() -> scene.setSunLight(0, 0, 0, Float.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> scene.setAdaptation(-1));
        assertThat(scene.sun()).isEqualTo(Sun.DEFAULT);
    }
}
