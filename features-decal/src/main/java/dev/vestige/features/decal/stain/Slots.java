package dev.vestige.features.decal.stain;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives pages their slots. A page that is no longer wanted keeps its own until every other has had a turn at being taken. */
final class Slots {
    private final Slot[] all;
    private @Nullable Slot[] byPage = new Slot[0];
    private long choice;
    private int next;

    /** The first row of the textures is the table's. */
    Slots(int width, int height) {
        int columns = width / Page.SIDE;
        all = new Slot[columns * (height / Page.SIDE - 1)];
        for (int i = 0; i < all.length; i++) {
            all[i] = new Slot(i % columns, 1 + i / columns);
        }
    }

    int count() {
        return all.length;
    }

    void clear() {
        Arrays.fill(byPage, null);
        for (Slot slot : all) {
            slot.page = null;
        }
    }

    /** Keeps the slots that some pages have, at most {@link #count} of them, from {@link #of} until the next call. */
    void reserve(List<Page> pages, int pageCount) {
        if (byPage.length < pageCount) {
            byPage = Arrays.copyOf(byPage, 2 * pageCount);
        }
        choice++;
        for (int i = 0; i < pages.size(); i++) {
            Slot slot = byPage[pages.get(i).id];
            if (slot != null) {
                slot.wantedIn = choice;
            }
        }
    }

    /** The slot of one of those pages; another page may be evicted for it. */
    Slot of(Page page) {
        Slot slot = byPage[page.id];
        if (slot != null) {
            return slot;
        }
        do {
            slot = all[next];
            next = (next + 1) % all.length;
        } while (slot.wantedIn == choice);
        if (slot.page != null) {
            byPage[slot.page.id] = null;
        }
        byPage[page.id] = slot;
        slot.page = page;
        slot.serial = 0;
        slot.wantedIn = choice;
        return slot;
    }
}
