package dev.vestige.scene.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChannelTest {
    private static float[] sample(Channel channel, float seconds) {
        float[] value = new float[channel.width()];
        channel.sample(seconds, value, 0);
        return value;
    }

    private static Channel scalar(Interpolation interpolation, float[] times, float... values) {
        return Channel.morphWeights(0, interpolation, times, values);
    }

    @ParameterizedTest
    @CsvSource({"-5, 10, 10", "1, 10, 10", "1.5, 10, 15", "2, 20, 20", "8, 20, 5", "10, 0, 0", "99, 0, 0"})
    void stepsHoldLinesBlendAndBothClamp(float seconds, float step, float linear) {
        float[] times = {1, 2, 10};
        assertThat(sample(scalar(Interpolation.STEP, times, 10, 20, 0), seconds))
                .containsExactly(step);
        assertThat(sample(scalar(Interpolation.LINEAR, times, 10, 20, 0), seconds))
                .containsExactly(linear);
    }

    @Test
    void aSplineWithTheTangentsOfACubicTracesIt() {
        // t^3 and its slope 3t^2 at 1, 3 and 4. The first tangent in and the last one out are never used.
        Channel cubic = scalar(Interpolation.CUBIC_SPLINE, new float[] {1, 3, 4}, 99, 1, 3, 27, 27, 27, 48, 64, 99);
        for (float t = 1; t <= 4; t += 0.125f) assertThat(sample(cubic, t)[0]).isCloseTo(t * t * t, within(1e-4f));
        assertThat(sample(cubic, 0)).containsExactly(1);
        assertThat(sample(cubic, 9)).containsExactly(64);
    }

    @Test
    void aSplineOfRotationsIsNormalised() {
        float[] values = new float[24];
        values[7] = 1;
        values[17] = 1;
        float half = (float) Math.sqrt(0.5);
        assertThat(sample(Channel.rotation(0, Interpolation.CUBIC_SPLINE, new float[] {0, 1}, values), 0.5f))
                .containsExactly(new float[] {0, half, 0, half}, within(1e-6f));
    }

    @Test
    void rotationsTakeTheShorterArcAtConstantSpeed() {
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            Quaterniond from = new Quaterniond().rotationXYZ(random.nextDouble(6), random.nextDouble(6), 1);
            Vector3d axis = new Vector3d(random.nextGaussian(), random.nextGaussian(), 1).normalize();
            double angle = i % 5 == 0 ? random.nextDouble(1e-3) : random.nextDouble(3.1);
            float t = random.nextFloat();
            Quaternionf a = new Quaternionf(from);
            Quaternionf b = new Quaternionf(new Quaterniond(from).rotateAxis(angle, axis));
            // Either sign is the same rotation, and a length other than 1 is a quantised one.
            float k = i % 2 == 0 ? 1 : -1.01f;
            float[] keys = {a.x, a.y, a.z, a.w, k * b.x, k * b.y, k * b.z, k * b.w};
            Quaternionf q = new Quaternionf(from.rotateAxis(t * angle, axis));
            assertThat(sample(Channel.rotation(0, Interpolation.LINEAR, new float[] {0, 1}, keys), t))
                    .containsExactly(new float[] {q.x, q.y, q.z, q.w}, within(2e-6f));
        }
    }

    @Test
    void unevenKeysAreFoundAtAnyTime() {
        float[] times = new float[200];
        for (int i = 0; i < times.length; i++) times[i] = i * i;
        Channel channel = scalar(Interpolation.STEP, times, times);
        for (int t = 0; t < 199 * 199; t += 7) {
            assertThat(sample(channel, t)).containsExactly((float) Math.pow(Math.floor(Math.sqrt(t)), 2));
        }
    }

    @Test
    void twoKeysAtOneTimeJumpAndASingleKeyHolds() {
        Channel jump = scalar(Interpolation.LINEAR, new float[] {0, 1, 1, 2}, 0, 2, 10, 12);
        assertThat(sample(jump, 0.5f)).containsExactly(1);
        assertThat(sample(jump, 1)).containsExactly(10);
        assertThat(sample(scalar(Interpolation.LINEAR, new float[] {3}, 7, 8), 0))
                .containsExactly(7, 8);
    }

    @Test
    void badKeysAreNamed() {
        assertThatThrownBy(() -> scalar(Interpolation.STEP, new float[] {2, 1}, 0, 0))
                .hasMessageContaining("times[1]");
        assertThatThrownBy(() -> scalar(Interpolation.STEP, new float[0])).hasMessageContaining("number of keys is 0");
        assertThatThrownBy(() -> Channel.scale(0, Interpolation.CUBIC_SPLINE, new float[1], new float[3]))
                .hasMessageContaining("is 3; it must be 9");
    }
}
