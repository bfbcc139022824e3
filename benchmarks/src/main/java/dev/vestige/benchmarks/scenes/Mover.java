package dev.vestige.benchmarks.scenes;

import static dev.vestige.benchmarks.scenes.Spec.uniform;

import dev.vestige.scene.Camera;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A cube of {@code objects} and {@code draws}, which circles its centre and spins. */
record Mover(float x, float y, float z, float axisX, float axisY, float axisZ, float phase, float speed) {
    static final int USUAL_COUNT = 10_000;
    static final float SIDE = 0.6f;

    static Mover[] all(int count, int seedOffset) {
        Random random = new Random(1L + seedOffset);
        Mover[] movers = new Mover[count];
        for (int i = 0; i < count; i++) {
            Vector3f centre =
                    new Vector3f(uniform(random, -45, 45), uniform(random, -25, 25), uniform(random, -20, 20));
            Vector3f axis =
                    new Vector3f(uniform(random, -1, 1), uniform(random, -1, 1), uniform(random, -1, 1)).normalize();
            movers[i] = new Mover(
                    centre.x,
                    centre.y,
                    centre.z,
                    axis.x,
                    axis.y,
                    axis.z,
                    Spec.angle(random),
                    uniform(random, 0.5f, 1.5f));
        }
        return movers;
    }

    /** The camera that sees them all. */
    static Camera camera() {
        return Spec.camera(200).lookAt(0, 0, 90, 0, 0, 0);
    }

    /** Works out the pose at a time, with the same sine and cosine as the peers. */
    void pose(float seconds, Vector3f position, Quaternionf rotation) {
        double angle = phase + speed * seconds;
        float cos = (float) Math.cos(angle);
        float sin = (float) Math.sin(angle);
        position.set(x + cos, y + sin, z);
        rotation.set(axisX * sin, axisY * sin, axisZ * sin, cos);
    }
}
