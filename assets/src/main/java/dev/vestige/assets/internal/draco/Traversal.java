package dev.vestige.assets.internal.draco;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** Draco's Edgebreaker data: a symbol for each triangle, which says how it joins those before it. */
final class Traversal {
    private static final int STANDARD = 0;
    private static final int BY_VALENCE = 2;
    private static final int LEAST_VALENCE = 2;
    private static final int VALENCES = 6;
    private static final Step[] STEPS = Step.values();

    /** Edgebreaker's C, S, L, R and E. */
    private enum Step {
        CLOSE,
        SPLIT,
        LEFT,
        RIGHT,
        END
    }

    /** An edge of one triangle that a later split takes up, around a hole or a handle. Both are numbers of triangles. */
    private record Handle(int source, int split, boolean onRight) {}

    private final DracoReader in;
    private final int triangles;
    private final int symbols;
    private final Deque<Handle> handles = new ArrayDeque<>();
    private final BitSet standardSymbols;
    private final Rans closedStarts;
    private final List<Rans> seams = new ArrayList<>();

    /** The symbols that follow each valence, last first. Empty in a standard traversal. */
    private final List<byte[]> byValence = new ArrayList<>();

    private final int[] usedByValence = new int[VALENCES];
    private int nextBit;

    Traversal(DracoReader in, int kind, int triangles) {
        if (kind != STANDARD && kind != BY_VALENCE) throw in.fault("the traversal is " + kind + "; it must be 0 or 2");
        this.in = in;
        this.triangles = triangles;
        int setsOfSeams = in.u8();
        symbols = in.atMost("symbols", in.varint(), triangles);
        in.atMost("split symbols", in.varint(), symbols);
        readHandles();
        standardSymbols = in.bits(kind == STANDARD ? (long) Byte.SIZE * in.varint() : 0);
        closedStarts = in.flags();
        for (int i = 0; i < setsOfSeams; i++) seams.add(in.flags());
        for (int i = 0, left = symbols; i < VALENCES && kind == BY_VALENCE; i++) {
            int count = in.atMost("symbols of one valence", in.varint(), left);
            byValence.add(in.symbols(count, STEPS.length));
            left -= count;
        }
    }

    /** The file numbers the triangles from the last to be decoded. */
    private void readHandles() {
        List<int[]> pairs = new ArrayList<>();
        int source = 0;
        for (int left = in.atMost("splits", in.varint(), triangles); left > 0; left--) {
            source = in.atMost("triangles before a split", (long) source + in.varint(), symbols);
            int split = source - in.atMost("triangles within a split", in.varint(), source);
            pairs.add(new int[] {symbols - 1 - source, symbols - 1 - split});
        }
        BitSet onRight = in.bits(pairs.size());
        for (int i = 0; i < pairs.size(); i++) {
            handles.push(new Handle(pairs.get(i)[0], pairs.get(i)[1], onRight.get(i)));
        }
    }

    /** For each set of seams, a flag for every edge between two triangles. */
    List<Rans> seams() {
        return seams;
    }

    /** Joins the triangles, which uses the symbols up. */
    Corners join() {
        Corners corners = new Corners(triangles);
        for (int triangle = 0; triangle < symbols; triangle++) {
            Step step = byValence.isEmpty() ? nextStandard() : triangle == 0 ? Step.END : nextAfter(corners.valence());
            switch (step) {
                case CLOSE -> corners.close();
                case SPLIT -> corners.merge();
                case LEFT, RIGHT -> corners.extend(step == Step.RIGHT);
                case END -> corners.start();
            }
            while (!handles.isEmpty() && handles.getFirst().source() == triangle) {
                Handle handle = handles.pop();
                if (step != Step.CLOSE && step != Step.SPLIT) corners.keep(handle.split(), handle.onRight());
            }
        }
        corners.finish(closedStarts);
        return corners;
    }

    private Step nextStandard() {
        if (!standardSymbols.get(nextBit++)) return Step.CLOSE;
        return STEPS[1 + (standardSymbols.get(nextBit++) ? 1 : 0) + (standardSymbols.get(nextBit++) ? 2 : 0)];
    }

    private Step nextAfter(int valence) {
        int context = Math.min(Math.max(valence - LEAST_VALENCE, 0), VALENCES - 1);
        byte[] following = byValence.get(context);
        int at = following.length - ++usedByValence[context];
        if (at < 0) throw in.fault("too few symbols follow a valence of " + valence);
        return STEPS[following[at]];
    }
}
