package dev.vestige.samples.creatures;

import dev.vestige.scene.animation.Channel;
import dev.vestige.scene.animation.Clip;
import dev.vestige.scene.animation.Interpolation;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Works out a body's clips, key frame by key frame. It needs bones named hips, chest and head. */
final class Clips {
    private static final int KEYS = 64;
    private static final double TURN = 2 * Math.PI;
    /** How far each bone of a swaying limb trails its parent, in radians of the wave. */
    private static final double LAG = 0.75;

    /** The height of a shut eye, as a share of an open one's. */
    private static final float SHUT = 0.13f;

    private static final double IDLE_SECONDS = 4;
    private static final double FALL_SECONDS = 1.2;
    /** The share of the fall at which the body meets the ground. */
    private static final double IMPACT = 0.45;

    private final Body body;
    private final Bone hips;
    private final Bone chest;
    private final Bone head;
    private final List<Shape.Vertex> weightBearing;

    Clips(Body body) {
        this.body = body;
        hips = body.bone("hips");
        chest = body.bone("chest");
        head = body.bone("head");
        weightBearing = body.vertices(Set.of("body", "head", "leg.R", "foreleg.R"));
    }

    List<Clip> all() {
        return List.of(
                bake(Move.IDLE, IDLE_SECONDS, this::idle),
                bake(Move.WALK, body.walk.seconds(), (posture, t) -> travel(posture, t, body.walk)),
                bake(Move.RUN, body.run.seconds(), (posture, t) -> travel(posture, t, body.run)),
                bake(Move.FALL, FALL_SECONDS, this::fall));
    }

    /** Breathes twice, shifts its weight, looks about with its head on one side, and blinks. */
    private void idle(Posture posture, double t) {
        double breath = 2 * TURN * t;
        double look = Math.tanh(2 * Math.sin(TURN * t));
        posture.hipShift.set(0.8 * Math.sin(TURN * t), 0.6 * Math.cos(breath) - 0.8, 0);
        posture.turn(chest, 1.5 * Math.sin(breath), 4 * look, 0);
        posture.turn(head, 2 * Math.sin(breath - LAG) - 3, 16 * look, -7 * Math.sin(TURN * t - LAG));
        posture.sway(Sway.Drive.BOUNCE, (side, bone) -> 0.4 * Math.cos(breath - LAG * bone + 0.4 * side.sign));
        posture.sway(
                Sway.Drive.STRIDE,
                (side, bone) -> (side == Side.MIDDLE ? 0.9 : 0.1) * Math.cos(1.5 * breath - LAG * bone));
        posture.eyesOpen = Math.abs(t - 0.52) < 0.02 ? SHUT : 1;
        for (Body.Leg leg : body.legs) posture.plant(leg.limb(), 0, 0, 0);
    }

    private void travel(Posture posture, double t, Gait gait) {
        boolean runs = gait.equals(body.run);
        double landing = gait.bounds()
                ? body.legs.stream().mapToDouble(Body.Leg::runPhase).average().orElseThrow()
                : 0;
        double cycle = TURN * (t - landing - gait.contact() / 2);
        double beat = gait.bounds() ? cycle : 2 * cycle;
        double roll = gait.bounds() ? 0 : -gait.rock() * Math.cos(cycle);
        double pitch = gait.lean() - (gait.bounds() ? gait.rock() * Math.sin(beat) : 0);
        double twist = gait.bounds() ? 0 : gait.rock() * Math.sin(cycle);
        posture.hipShift.set(-0.2 * roll, gait.bounce() * (1 - Math.cos(beat)) / 2 - gait.crouch(), 0);
        posture.turn(hips, pitch, twist, roll);
        posture.turn(chest, 0, -1.8 * twist, -0.4 * roll);
        // The head keeps its eyes on the way ahead, and nods after the body.
        posture.turn(head, 2.5 * Math.cos(beat - LAG) - 0.8 * pitch, 0.7 * twist, 0);

        double effort = runs ? 1.4 : 0.9;
        double rising = Math.signum(gait.bounce());
        posture.sway(
                Sway.Drive.BOUNCE, (side, bone) -> rising * effort * Math.cos(beat - LAG * bone + 0.2 * side.sign));
        posture.sway(
                Sway.Drive.STRIDE,
                (side, bone) -> effort * (gait.bounds() ? 0.6 : side.sign) * Math.cos(TURN * t - LAG * (bone - 1)));
        posture.sway(Sway.Drive.SPEED, (side, bone) -> runs ? 1 : 0.15);
        for (Body.Leg leg : body.legs) {
            Vector3f foot = gait.foot((t + 1 - (runs ? leg.runPhase() : leg.walkPhase())) % 1);
            posture.plant(leg.limb(), foot.x, foot.y, foot.z);
        }
    }

    /** Reels, topples onto its right side, bounces once, and lies with its eyes shut. */
    private void fall(Posture posture, double t) {
        double toppled = Math.min(1, Math.pow(t / IMPACT, 2.5));
        double after = Math.max(0, t - IMPACT) / (1 - IMPACT);
        double ringing = Math.pow(1 - after, 3);
        double reel = Math.sin(Math.PI * Math.min(1, t / IMPACT));
        posture.turn(hips, -10 * reel, 0, 86 * toppled - 8 * reel);
        posture.turn(head, 10 * toppled - 20 * reel, 0, -12 * toppled - 12 * reel);
        posture.sway(Sway.Drive.FALL, (side, bone) -> Sway.ease(t / IMPACT));
        posture.sway(Sway.Drive.BOUNCE, (side, bone) -> -1.5 * reel + 4 * ringing * Math.sin(2.5 * TURN * after));
        for (Body.Leg leg : body.legs) {
            posture.turn(leg.limb().bones.get(0), (leg.limb().side == Side.LEFT ? -35 : 10) * toppled, 0, 0);
        }
        posture.eyesOpen = 1 - (1 - SHUT) * Sway.ease(t / IMPACT * 3);
        double hop = 14 * ringing * Math.abs(Math.sin(1.5 * TURN * after));
        posture.hipShift.set(-hips.rest().y() * 0.7 * toppled, hop - posture.lowest(weightBearing), 0);
    }

    /** Samples a motion, which fills a posture for a time from 0 to 1. */
    private Clip bake(Move move, double seconds, ObjDoubleConsumer<Posture> motion) {
        float[] times = new float[KEYS + 1];
        List<Posture> keys = new ArrayList<>();
        for (int key = 0; key <= KEYS; key++) {
            times[key] = (float) (seconds * key / KEYS);
            keys.add(new Posture(body));
            motion.accept(keys.get(key), (double) key / KEYS);
        }
        List<Channel> channels = new ArrayList<>();
        channels.add(Channel.translation(hips.index(), Interpolation.LINEAR, times, values(keys, key -> {
            Vector3f at = hips.offset().add(key.hipShift).mul(Body.METRES);
            return new float[] {at.x, at.y, at.z};
        })));
        for (Bone bone : body.bones) {
            if (bone.equals(body.root) || body.eyes.contains(bone)) continue;
            channels.add(Channel.rotation(bone.index(), Interpolation.LINEAR, times, values(keys, key -> {
                Quaternionf turn = key.turns[bone.index()];
                return new float[] {turn.x, turn.y, turn.z, turn.w};
            })));
        }
        // A gait leaves the eyes alone, so that an idle clip in a layer below it keeps them blinking.
        for (Bone eye : move == Move.IDLE || move == Move.FALL ? body.eyes : List.<Bone>of()) {
            channels.add(Channel.scale(
                    eye.index(), Interpolation.LINEAR, times, values(keys, key -> new float[] {1, key.eyesOpen, 1})));
        }
        return Clip.of(move.clip(), channels);
    }

    private static float[] values(List<Posture> keys, Function<Posture, float[]> value) {
        FloatBuffer values = FloatBuffer.allocate(keys.size() * value.apply(keys.get(0)).length);
        for (Posture key : keys) values.put(value.apply(key));
        return values.array();
    }
}
