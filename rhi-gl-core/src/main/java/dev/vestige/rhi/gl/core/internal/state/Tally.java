package dev.vestige.rhi.gl.core.internal.state;

import java.util.ArrayList;
import java.util.List;

/** Decides whether a state call is sent, counts, and lists all that is known. */
final class Tally {
    private final boolean filtering;
    private final List<Known> all = new ArrayList<>();
    private long issued;
    private long dropped;

    Tally(boolean filtering) {
        this.filtering = filtering;
    }

    void add(Known known) {
        all.add(known);
    }

    void forgetAll() {
        for (int i = 0; i < all.size(); i++) all.get(i).forget();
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
