package dev.vestige.samples.creatures;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** One key frame: each bone's turn in its parent's space, where the hips are, and how open the eyes are. */
final class Posture {
    final Quaternionf[] turns;
    final Vector3f hipShift = new Vector3f();
    float eyesOpen = 1;

    private final Body body;
    private final Bone hips;

    Posture(Body body) {
        this.body = body;
        hips = body.bone("hips");
        turns = new Quaternionf[body.bones.size()];
        Arrays.setAll(turns, i -> new Quaternionf());
    }

    /** Adds a turn in degrees: forwards, to the left, and over to the right. */
    void turn(Bone bone, double pitch, double yaw, double roll) {
        turns[bone.index()].rotateYXZ(
                (float) Math.toRadians(yaw), (float) Math.toRadians(pitch), (float) Math.toRadians(roll));
    }

    /** Turns the limbs with one drive by a wave, which takes a limb's side and how many bones from the body a bone is. */
    void sway(Sway.Drive drive, ToDoubleBiFunction<Side, Integer> wave) {
        for (Sway sway : body.sways) {
            List<Bone> bones = sway.drive() == drive ? sway.limb().bones : List.of();
            for (int i = 0; i < bones.size(); i++) {
                float angle = sway.radians() * (float) wave.applyAsDouble(sway.limb().side, i + 1);
                turns[bones.get(i).index()].rotateAxis(angle, sway.axis());
            }
        }
    }

    /** Bends a leg so that its ankle is moved from its rest, as far as it can reach, with the toes turned down. */
    void plant(Limb leg, float forward, float up, float toes) {
        Bone thigh = leg.bones.get(0);
        Bone shin = leg.bones.get(1);
        Bone foot = leg.bones.get(2);
        Matrix4f socket = matrix(thigh);
        Vector3f toAnkle = socket.invertAffine(new Matrix4f())
                .transformPosition(foot.rest().add(0, up, forward, new Vector3f()));
        float upper = shin.offset().length();
        float lower = foot.offset().length();
        float reach = Math.min(toAnkle.length(), 0.999f * (upper + lower));
        toAnkle.normalize();

        // The knee lies on a circle about the line to the ankle, and keeps to the side to which it points at rest.
        float along = (upper * upper - lower * lower + reach * reach) / (2 * reach);
        Vector3f hinge = foot.offset().cross(shin.offset());
        Vector3f knee = hinge.cross(toAnkle)
                .normalize((float) Math.sqrt(upper * upper - along * along))
                .fma(along, toAnkle);
        Quaternionf thighTurn = turns[thigh.index()].rotationTo(shin.offset(), knee);
        Vector3f kneeToAnkle = thighTurn.transformInverse(toAnkle.mul(reach).sub(knee));
        turns[shin.index()].rotationTo(foot.offset(), kneeToAnkle);
        matrix(shin).getNormalizedRotation(turns[foot.index()]).conjugate().rotateX(toes);
    }

    /** The height of the lowest of some vertices. */
    float lowest(List<Shape.Vertex> vertices) {
        Matrix4f[] skin = new Matrix4f[turns.length];
        for (Bone bone : body.bones) {
            skin[bone.index()] = matrix(bone).translate(bone.rest().negate(new Vector3f()));
        }
        Vector3f posed = new Vector3f();
        float lowest = Float.MAX_VALUE;
        for (Shape.Vertex v : vertices) {
            lowest = Math.min(
                    lowest,
                    skin[(v.share() < 0.5f ? v.from() : v.to()).index()].transformPosition(v.position(), posed).y);
        }
        return lowest;
    }

    /** From a bone's space to the model's. */
    private Matrix4f matrix(Bone bone) {
        Bone parent = bone.parent();
        Matrix4f matrix = parent == null ? new Matrix4f() : matrix(parent);
        if (bone.index() == hips.index()) matrix.translate(hipShift);
        return matrix.translate(bone.offset()).rotate(turns[bone.index()]);
    }
}
