package dev.vestige.pipeline.quads;

import dev.vestige.pipeline.feature.ImageTexture;
import dev.vestige.pipeline.view.View;
import dev.vestige.scene.material.Image;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The sets that one drawing shows in one view, and the images that they need. */
final class QuadSelection {
    final List<Quads> sets = new ArrayList<>();

    private final Predicate<QuadStyle> chosen;
    private List<Sheet> sheets = List.of();
    private boolean[] needed = {};
    private long[] revisions = {};
    private int knownSets;

    /** An image as a texture holds it. */
    record Sheet(Image image, ImageTexture.Content content) {}

    QuadSelection(Predicate<QuadStyle> chosen) {
        this.chosen = chosen;
    }

    /** Selects again. Returns the sheets, as the same list for as long as they are the same; null if there is no set. */
    @Nullable
    List<Sheet> refresh(View view) {
        sets.clear();
        List<Quads> all = Quads.in(view.scene());
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).isShownIn(view) && chosen.test(all.get(i).style())) {
                sets.add(all.get(i));
            }
        }
        if (!hasTheRightSheets()) {
            findSheets();
        }
        return sets.isEmpty() ? null : sheets;
    }

    private boolean hasTheRightSheets() {
        Arrays.fill(needed, false);
        int unneeded = sheets.size();
        for (int i = 0; i < sets.size(); i++) {
            int sheet = sheetOf(sets.get(i));
            if (sheet < 0 && sets.get(i).style().atlas() != null) {
                return false;
            }
            if (sheet >= 0 && !needed[sheet]) {
                needed[sheet] = true;
                unneeded--;
            }
        }
        return unneeded == 0;
    }

    private void findSheets() {
        sheets = new ArrayList<>();
        for (Quads quads : sets) {
            Atlas atlas = quads.style().atlas();
            if (atlas != null && sheetOf(quads) < 0) {
                sheets.add(new Sheet(atlas.image(), quads.style().content()));
            }
        }
        needed = new boolean[sheets.size()];
    }

    /** The index of a set's sheet, or -1. */
    int sheetOf(Quads quads) {
        Atlas atlas = quads.style().atlas();
        for (int i = 0; atlas != null && i < sheets.size(); i++) {
            Sheet sheet = sheets.get(i);
            if (sheet.image().equals(atlas.image())
                    && sheet.content() == quads.style().content()) {
                return i;
            }
        }
        return -1;
    }

    boolean needsSorting() {
        for (int i = 0; i < sets.size(); i++) {
            if (sets.get(i).count() > 0 && sets.get(i).style().needsSorting()) {
                return true;
            }
        }
        return false;
    }

    /** Whether a set has come, gone or changed since the last call. */
    boolean takeChanges() {
        boolean changed = knownSets != sets.size();
        knownSets = sets.size();
        if (revisions.length < knownSets) {
            revisions = Arrays.copyOf(revisions, 2 * knownSets);
        }
        for (int i = 0; i < knownSets; i++) {
            changed |= revisions[i] != sets.get(i).revision;
            revisions[i] = sets.get(i).revision;
        }
        return changed;
    }
}
