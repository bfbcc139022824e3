package dev.vestige.samples.creatures;

import dev.vestige.scene.Actor;
import dev.vestige.scene.ClipLayer;
import dev.vestige.scene.Playback;
import dev.vestige.scene.Scene;
import dev.vestige.scene.SurfaceId;
import java.util.List;

/** A creature in a scene, which blends from idling through walking to running as its speed says, and allocates nothing. */
public final class Creature {
    private final Species species;
    private final Actor actor;
    private final Playback idle;
    private final ClipLayer walkLayer;
    private final ClipLayer runLayer;
    private final Playback walk;
    private final Playback run;

    /** Adds a creature that stands at the origin, with the ID of a character. */
    public Creature(Scene scene, Species species, Coat coat) {
        this.species = species;
        actor = scene.add(species.model(coat));
        actor.setSurfaceId(SurfaceId.CHARACTER);
        idle = actor.play(Move.IDLE.clip());
        walkLayer = actor.addClipLayer().setWeight(0);
        runLayer = actor.addClipLayer().setWeight(0);
        walk = walkLayer.play(Move.WALK.clip());
        run = runLayer.play(Move.RUN.clip());
        setSpeed(0);
    }

    /** Its kind. */
    public Species species() {
        return species;
    }

    /** Its node, which the caller moves and turns. */
    public Actor actor() {
        return actor;
    }

    /** Moves its clips to a share of their cycles, so that it is out of step with others. */
    public Creature setPhase(double share) {
        for (Playback playback : List.of(idle, walk, run)) {
            playback.seek(share * playback.clip().duration());
        }
        return this;
    }

    /**
     * Has its legs keep pace with a speed along its own +Z, in metres a second at scale 1.
     *
     * @throws IllegalArgumentException if the speed is negative or not finite
     */
    public Creature setSpeed(float speed) {
        if (!(speed >= 0) || Float.isInfinite(speed)) {
            throw new IllegalArgumentException("a creature's speed is " + speed + ", but must be finite and 0 or more");
        }
        float walking = species.groundSpeed(Move.WALK);
        float brisk = 1.3f * walking;
        float walkShare = Math.min(1, speed / (0.5f * walking));
        float runShare = Sway.ease((speed - brisk) / (0.75f * species.groundSpeed(Move.RUN) - brisk));
        if (walkLayer.weight() != walkShare) walkLayer.setWeight(walkShare);
        if (runLayer.weight() != runShare) runLayer.setWeight(runShare);

        // Both gaits take a cycle in the same time, so that they stay in step. Slow steps are shorter, not slower.
        double metresPerCycle = (1 - runShare) * species.gait(Move.WALK).metresPerCycle()
                + runShare * species.gait(Move.RUN).metresPerCycle();
        float cyclesPerSecond = (float) (Math.max(speed, 0.5f * walking) / metresPerCycle);
        walk.setSpeed(cyclesPerSecond * walk.clip().duration());
        run.setSpeed(cyclesPerSecond * run.clip().duration());
        return this;
    }
}
