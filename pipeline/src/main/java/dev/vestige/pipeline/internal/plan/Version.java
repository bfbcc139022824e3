package dev.vestige.pipeline.internal.plan;

import dev.vestige.pipeline.graph.Target;

/** One life of a target's contents, from the stage that starts them afresh to the last that uses them. */
public final class Version {
    private final Target target;
    private final int firstPass;
    private int lastPass;
    private boolean sampled;
    private boolean input;
    private boolean picture;

    Version(Target target, int firstPass) {
        this.target = target;
        this.firstPass = firstPass;
        this.lastPass = firstPass;
    }

    public Target target() {
        return target;
    }

    public int firstPass() {
        return firstPass;
    }

    public int lastPass() {
        return lastPass;
    }

    /** Whether this is the frame's result, which ends up in the caller's texture. */
    public boolean isPicture() {
        return picture;
    }

    public boolean isSampled() {
        return sampled;
    }

    /** Whether a subpass reads it as an input attachment. */
    public boolean isInput() {
        return input;
    }

    /** Whether the contents must still be in memory when a pass has ended. */
    public boolean outlives(int pass) {
        return picture || target.isPersistent() || lastPass > pass;
    }

    void useIn(int pass) {
        lastPass = pass;
    }

    void sampleIn(int pass) {
        useIn(pass);
        sampled = true;
    }

    void makeInput() {
        input = true;
    }

    void makePicture() {
        picture = true;
    }
}
