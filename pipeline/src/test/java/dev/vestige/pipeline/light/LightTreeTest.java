package dev.vestige.pipeline.light;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.vestige.scene.light.Environment;
import dev.vestige.scene.light.Panorama;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LightTreeTest {
    /** A sky over dark ground, and a sun of a pixel or two that outshines it. */
    private static final Panorama.Painter DAY = (direction, light) ->
            light.set(direction.dot(0.6f, 0.48f, 0.64f) > 0.9995f ? 3000 : 0.2f + Math.max(direction.y(), 0));

    @ParameterizedTest
    @ValueSource(floats = {0.05f, 0.3f, 1})
    void aLobesMeanIsCloseToTheSumOverEveryPixel(float alpha) {
        LightTree tree = new LightTree(Panorama.paint(128, 64, DAY));
        Random random = new Random(1);
        for (int i = 0; i < 20; i++) {
            Vector3f normal =
                    new Vector3f(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1)).normalize();
            assertThat((double) tree.mirrored(normal, alpha, new Vector3f()).x)
                    .isCloseTo(meanOfEveryPixel(normal, alpha), withinPercentage(6));
        }
    }

    private static double meanOfEveryPixel(Vector3f normal, double alpha) {
        double[] sums = new double[2];
        Panorama.paint(128, 64, (direction, light) -> {
            DAY.paint(direction, light);
            double nh = new Vector3f(direction).add(normal).normalize().dot(normal);
            double ggx = alpha * alpha / (Math.PI * Math.pow(nh * nh * (alpha * alpha - 1) + 1, 2));
            double weight = ggx * Math.max(direction.dot(normal), 0) * Math.hypot(direction.x(), direction.z());
            sums[0] += weight * light.x;
            sums[1] += weight;
        });
        return sums[0] / sums[1];
    }

    /** Averaged over all normals, only the matrix's diagonal is left. */
    @Test
    void theNeutralEnvironmentIsAsBrightAsItSays() {
        Matrix4f matt = new LightTree(Environment.neutral().panorama()).matt(0);
        assertThat((matt.m00() + matt.m11() + matt.m22()) / 3 + matt.m33()).isCloseTo(1f, within(0.1f));
    }
}
