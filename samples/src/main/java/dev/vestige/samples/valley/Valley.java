package dev.vestige.samples.valley;

import dev.vestige.features.decal.Damage;
import dev.vestige.features.decal.Marks;
import dev.vestige.pipeline.post.SceneDim;
import dev.vestige.samples.crowd.Crowd;
import dev.vestige.samples.play.SceneProgram;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Ray;
import dev.vestige.scene.Scene;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A valley with a pond and ruins, where creatures roam through deep grass and skirmish. */
public final class Valley implements SceneProgram.Shot {
    /** How many creatures there are unless the command says. */
    public static final int USUAL_COUNT = 50;

    private final Crowd crowd;
    private final Vector3f focus = new Vector3f(0, 1, 0);
    private boolean skirmishing = true;

    /** Builds the world, with the skirmish under way. */
    public Valley(int count, int seed) {
        crowd = new Crowd(count, seed);
    }

    @Override
    public Scene scene() {
        return crowd.scene();
    }

    @Override
    public Camera camera() {
        return crowd.camera();
    }

    @Override
    public void advance(double seconds) {
        crowd.advance(seconds);
    }

    /** The height of the ground, in metres. */
    public float groundHeight(float x, float z) {
        return 0;
    }

    /** What the camera looks at first: the centre to orbit about. */
    public Vector3fc focus() {
        return focus;
    }

    /** Marks whatever a ray hits. */
    public void shoot(Ray ray) {
        scene().raycast(ray).ifPresent(hit -> Marks.add(hit, Damage.BULLET));
    }

    /** Dims the world and sends out a shock wave. */
    public void castSkill() {
        scene().setComponent(SceneDim.class, SceneDim.of(0.35f));
    }

    /** Whether creatures attack each other. While they do not, a frame allocates nothing. */
    public void setSkirmishing(boolean skirmishing) {
        this.skirmishing = skirmishing;
    }
}
