package dev.vestige.pipeline.shadow;

import dev.vestige.scene.Node;
import dev.vestige.scene.drawable.SlotList;

/** A node with a {@link ProjectedShadow}, and its tile in this frame. */
final class Projector {
    /** The blank texels at each edge of a tile: the filter spreads a shadow by half of them, and reads as far again. */
    static final int BORDER = 3;

    final Node node;
    ProjectedShadow settings;

    /** Its own slots and those below it. While it is stale, some may have left. */
    final SlotList slots = new SlotList();

    /** Those of them that cast in this view. */
    final SlotList casting = new SlotList();

    final Box bounds = new Box();
    boolean stale;

    /** Its bounds in {@link SunSpace}, with the hooks' padding. */
    final Box lit = new Box();

    /** A texel is two to this power, in metres, when the atlas has room. */
    int wantedLevel;

    int level;

    /** The tile's left and top edges in sun space, in texels. The grid is the world's, so edges stay put. */
    double left;

    double top;
    int width;
    int height;

    /** The tile's place in the atlas. */
    int x;

    int y;

    Projector(Node node, ProjectedShadow settings) {
        this.node = node;
        this.settings = settings;
    }

    double texel() {
        return Math.scalb(1.0, level);
    }

    /** Sizes the tile for texels of a level. */
    void measure(int newLevel) {
        level = newLevel;
        left = Math.floor(lit.min.x / texel()) - BORDER;
        top = Math.ceil(lit.max.y / texel()) + BORDER;
        width = (int) (Math.ceil(lit.max.x / texel()) + BORDER - left);
        height = (int) (top + BORDER - Math.floor(lit.min.y / texel()));
    }

    /** Where its depths begin along the light. */
    double front() {
        return Math.floor(lit.min.z / texel()) * texel();
    }

    /** How far its sunward end can be from the last of its shadow. */
    double longestShadow() {
        return lit.max.z - lit.min.z + settings.reach();
    }
}
