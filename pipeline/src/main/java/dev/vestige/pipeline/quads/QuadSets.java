package dev.vestige.pipeline.quads;

import dev.vestige.scene.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The component that holds a scene's sets of quads. */
final class QuadSets {
    final List<Quads> sets = new ArrayList<>();
    final List<Quads> readOnly = Collections.unmodifiableList(sets);

    /** Counts the changes to all the sets, so no two of their states have the same revision. */
    long changes;

    static QuadSets of(Scene scene) {
        QuadSets found = scene.component(QuadSets.class);
        if (found == null) {
            found = new QuadSets();
            scene.setComponent(QuadSets.class, found);
        }
        return found;
    }
}
