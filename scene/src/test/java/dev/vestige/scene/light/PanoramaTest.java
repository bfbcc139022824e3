package dev.vestige.scene.light;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.nio.FloatBuffer;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class PanoramaTest {
    private static Panorama reds(int width, int height, float... reds) {
        FloatBuffer rgb = FloatBuffer.allocate(3 * reds.length);
        for (int i = 0; i < reds.length; i++) rgb.put(3 * i, reds[i]);
        return Panorama.of(width, height, rgb);
    }

    private static float red(Panorama panorama, float x, float y, float z) {
        return panorama.sample(new Vector3f(x, y, z), new Vector3f()).x;
    }

    @Test
    void theMiddleLooksAlongMinusZAndTheSidesMeet() {
        Panorama panorama = reds(4, 2, 1, 2, 4, 8, 0, 0, 0, 0);
        assertThat(red(panorama, 0, 9, -1)).isCloseTo(3, within(1e-5f));
        assertThat(red(panorama, 1, 9, 0)).isCloseTo(6, within(1e-5f));
        assertThat(red(panorama, 0, 0, 1)).isCloseTo(2.25f, within(1e-5f));
        assertThat(red(panorama, 0, -1, 0)).isZero();
    }

    @Test
    void whatIsPaintedAlongADirectionIsSampledThere() {
        Panorama panorama =
                Panorama.paint(128, 64, (direction, light) -> light.set(1).add(direction));
        Vector3f light = panorama.sample(new Vector3f(2, -3, 6), new Vector3f());
        assertThat(light.distance(9f / 7, 4f / 7, 13f / 7)).isLessThan(1e-3f);
    }

    @Test
    void reducingKeepsTheMeanOfWhatEachPixelCovers() {
        FloatBuffer rgb = reds(3, 3, 9, 0, 0, 0, 36, 0, 0, 0, 0).reducedTo(2, 2).pixels();
        assertThat(new float[] {rgb.get(0), rgb.get(3), rgb.get(6), rgb.get(9)})
                .containsExactly(new float[] {8, 4, 4, 4}, within(1e-5f));
    }

    @Test
    void badPixelsAndSizesAreNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> reds(2, 2, 0, 0, Float.NaN, 0))
                .withMessage("the light at (0, 1) is NaN; it must be finite and 0 or more");
        assertThatIllegalArgumentException().isThrownBy(() -> reds(2, 2, 0)).withMessageContaining("3 floats");
        assertThatIllegalArgumentException().isThrownBy(() -> reds(20_000, 1)).withMessageContaining("16384");
    }
}
