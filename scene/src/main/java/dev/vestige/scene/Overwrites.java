package dev.vestige.scene;

import dev.vestige.scene.internal.Trs;
import java.util.Arrays;

/** What a {@link Pose} has written to an actor's nodes since time last passed, and what lies under it. */
final class Overwrites {
    /** The parts of a transform that are overwritten apart. */
    enum Field {
        POSITION(Trs.TRANSLATION, 3),
        ROTATION(Trs.ROTATION, 4),
        SCALE(Trs.SCALE, 3);

        final int start;
        final int width;

        Field(int start, int width) {
            this.start = start;
            this.width = width;
        }
    }

    private static final Field[] FIELDS = Field.values();

    private final Actor actor;
    private final Hierarchy hierarchy;
    private final float[] under;
    private final float[] over;

    /** The overwritten fields, each as its node's index times the number of fields, plus its ordinal. */
    private final int[] entries;

    private final boolean[] listed;
    private int count;

    Overwrites(Actor actor) {
        int nodes = actor.model().nodes().size();
        this.actor = actor;
        this.hierarchy = actor.scene().hierarchy;
        this.under = new float[Trs.SIZE * nodes];
        this.over = new float[Trs.SIZE * nodes];
        this.entries = new int[FIELDS.length * nodes];
        this.listed = new boolean[entries.length];
    }

    /** Overwrites one field of a node with that of a {@link Trs}. */
    void write(int node, Field field, float[] trs) {
        int entry = FIELDS.length * node + field.ordinal();
        if (!listed[entry] || !isOnTop(entry)) remember(entry);
        if (!listed[entry]) entries[count++] = entry;
        listed[entry] = true;
        System.arraycopy(trs, field.start, over, stored(entry), field.width);
        show(over, entry);
        actor.animator.schedule();
    }

    /** Uncovers what lies under the overwrites, and forgets those that a node's own setter has replaced. */
    void lift() {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int entry = entries[i];
            listed[entry] = isOnTop(entry);
            if (listed[entry]) {
                show(under, entry);
                entries[kept++] = entry;
            }
        }
        count = kept;
    }

    /** Puts what was lifted back on top. */
    void lay() {
        for (int i = 0; i < count; i++) {
            remember(entries[i]);
            show(over, entries[i]);
        }
    }

    void clear() {
        lift();
        while (count > 0) listed[entries[--count]] = false;
    }

    private boolean isOnTop(int entry) {
        int live = live(entry);
        int stored = stored(entry);
        int width = field(entry).width;
        return Arrays.equals(hierarchy.local, live, live + width, over, stored, stored + width);
    }

    private void remember(int entry) {
        System.arraycopy(hierarchy.local, live(entry), under, stored(entry), field(entry).width);
    }

    private void show(float[] values, int entry) {
        System.arraycopy(values, stored(entry), hierarchy.local, live(entry), field(entry).width);
        hierarchy.invalidate(id(entry));
    }

    private static Field field(int entry) {
        return FIELDS[entry % FIELDS.length];
    }

    private static int stored(int entry) {
        return Trs.SIZE * (entry / FIELDS.length) + field(entry).start;
    }

    private int live(int entry) {
        return Trs.SIZE * id(entry) + field(entry).start;
    }

    private int id(int entry) {
        return actor.node(entry / FIELDS.length).id();
    }
}
