package dev.vestige.features.decal.stain;

import org.jspecify.annotations.Nullable;

/** Room for one page in a view's textures, and how much of the page has been drawn there. */
final class Slot {
    final int column;
    final int row;

    @Nullable
    Page page;

    /** The serial up to which the page is drawn; 0 if the texels are not yet the page's. */
    long serial;

    /** The scene's time when it was last brought up to date. */
    double seconds;

    /** The epoch of the ticks that it holds. */
    long epoch;

    /** The last choice that wanted it. */
    long wantedIn;

    Slot(int column, int row) {
        this.column = column;
        this.row = row;
    }
}
