package dev.vestige.rhi.gl.core.internal.state;

/** Decides whether a state call is sent, and counts. */
final class Tally {
    private final boolean filtering;
    private long issued;
    private long dropped;

    Tally(boolean filtering) {
        this.filtering = filtering;
    }

    boolean send(boolean differs) {
        if (differs || !filtering) {
            issued++;
            return true;
        }
        dropped++;
        return false;
    }

    long issued() {
        return issued;
    }

    long dropped() {
        return dropped;
    }
}
