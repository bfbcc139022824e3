package dev.vestige.pipeline.shadow;

import java.util.BitSet;

/** The slots that have changed lately, and so will probably change again. The others are worth caching. */
final class Movers {
    /** A slot is forgotten after one to two times so many frames. */
    private static final int FRAMES = 30;

    private BitSet recent = new BitSet();
    private BitSet earlier = new BitSet();
    private int frame;

    void nextFrame() {
        if (++frame == FRAMES) {
            frame = 0;
            BitSet oldest = earlier;
            earlier = recent;
            recent = oldest;
            recent.clear();
        }
    }

    void add(int slot) {
        recent.set(slot);
    }

    boolean contains(int slot) {
        return recent.get(slot) || earlier.get(slot);
    }
}
