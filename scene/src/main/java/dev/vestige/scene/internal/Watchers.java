package dev.vestige.scene.internal;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Those who are told of edits. They are held weakly, so that a mesh or image keeps no scene or renderer alive. */
public final class Watchers<W> {
    private final List<WeakReference<W>> references = new ArrayList<>();

    public void add(W watcher) {
        remove(Objects.requireNonNull(watcher, "watcher"));
        references.add(new WeakReference<>(watcher));
    }

    /** Forgets a watcher, and those that have been collected. */
    public void remove(W watcher) {
        for (int i = size() - 1; i >= 0; i--) {
            W held = get(i);
            if (held == null || held.equals(watcher)) references.remove(i);
        }
    }

    public int size() {
        return references.size();
    }

    /** Returns a watcher, or null if it has been collected. */
    public @Nullable W get(int index) {
        return references.get(index).get();
    }
}
