package dev.vestige.pipeline.shadow;

import dev.vestige.pipeline.feature.DepthView;
import java.util.BitSet;

/** A cascade's square in one texture, and which casters have been drawn there. The nearest depth wins, so order is free. */
final class Layer {
    final DepthView view;
    final BitSet held = new BitSet();

    /** Outside this, the square is blank. */
    final Patch used;

    /** Whether the square shows the held casters as they now are, and nothing else. */
    boolean intact;

    private final int left;

    Layer(DepthView view, int index, int resolution) {
        left = index * resolution;
        used = new Patch(resolution);
        this.view = view.setViewport(left, 0, resolution, resolution);
    }

    void spoilIfHolding(int slot) {
        intact &= !held.get(slot);
    }

    /** If the last order was never drawn, nothing is known about the square. Returns whether that is so. */
    boolean recover() {
        if (!view.isPending()) return false;
        view.cancel();
        used.fill();
        intact = false;
        return true;
    }

    /** Orders the square cleared. */
    void wipe() {
        if (!used.isEmpty()) view.clear(left + used.left, used.top, used.width(), used.height());
        forget();
    }

    /** Notes that the square will be blank. */
    void forget() {
        used.clear();
        held.clear();
        intact = true;
    }

    void add(int slot) {
        held.set(slot);
        view.add(slot);
    }

    int left() {
        return left;
    }
}
