package dev.vestige.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vestige.scene.material.Color;
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class SunTest {
    private final Scene scene = new Scene();

    @Test
    void turningTheSunKeepsItsLightAndABadDirectionChangesNothing() {
        Color warm = Color.rgb(1, 0.5f, 0.25f);
        scene.setSun(new Sun(0, -1, 0, warm, 2)).setSunDirection(3, -4, 0);
        assertThatThrownBy(() -> scene.setSunDirection(0, 0, 0)).hasMessageContaining("direction is (0, 0, 0)");
        assertThat(scene.sunDirection(new Vector3f())).isEqualTo(new Vector3f(0.6f, -0.8f, 0));
        assertThat(scene.sun()).isEqualTo(new Sun(0.6f, -0.8f, 0, warm, 2));
        assertThat(scene.setSun(Sun.NONE).sun()).isSameAs(Sun.NONE);
    }

    @Test
    void dimmingTheSunLeavesEveryBitOfItsDirection() {
        Random random = new Random(1);
        for (int i = 0; i < 10_000; i++) {
            scene.setSunDirection(random.nextFloat(-1, 1), -random.nextFloat(), random.nextFloat(-1, 1));
            Vector3f before = scene.sunDirection(new Vector3f());
            scene.setSun(scene.sun().withIntensity(0.5f));
            assertThat(scene.sunDirection(new Vector3f())).isEqualTo(before);
        }
    }
}
