package dev.vestige.pipeline.shadow;

import dev.vestige.pipeline.feature.Casters;
import dev.vestige.pipeline.feature.GeometryPass;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.scene.drawable.SlotList;

/**
 * Keeps one cascade's map right with the least drawing. Casters are added to the <em>live</em> layer, which surfaces read,
 * as their shadows come into view. When one of them changes, that layer starts again from a copy of the <em>still</em>
 * layer, which holds those that have not changed lately.
 */
final class CascadeMap {
    /** How far a level of detail may be off, in texels. The bias allows for it. */
    private static final float ERROR_TEXELS = 1;

    final Cascade cascade;
    final Layer live;
    final Layer still;

    private final Casters casters;
    private final SlotList needed = new SlotList();
    private final Box box = new Box();

    /** Outside this, the two layers are alike. */
    private final Patch differing;

    private boolean settled;
    private boolean keeping;
    private boolean restless;

    CascadeMap(Cascade cascade, Layer live, Layer still, Casters casters) {
        this.cascade = cascade;
        this.live = live;
        this.still = still;
        this.casters = casters;
        differing = new Patch(cascade.resolution);
        live.view.setAllowedError(ERROR_TEXELS);
        still.view.setAllowedError(ERROR_TEXELS);
    }

    void beginFrame() {
        settled = true;
        boolean liveFailed = live.recover();
        if (still.recover() || liveFailed) spoil();
    }

    /** Gives up both layers. The still one is not filled again until that stops happening, as under a moving sun. */
    void spoil() {
        live.intact = false;
        still.intact = false;
        settled = false;
    }

    void noteChange(int slot) {
        live.spoilIfHolding(slot);
        still.spoilIfHolding(slot);
    }

    /** Whether it needs no work as long as the camera and the scene stay as they are. */
    boolean isAtRest() {
        return live.intact && !restless;
    }

    /** Finds the casters whose shadows can land in a region. */
    void findCasters(Landing landing, float[] bounds, SlotList scratch) {
        casters.find(cascade.projection, scratch);
        double margin = casters.padding() + Cascade.BORDER * cascade.texel();
        boolean culled = casters.areCulled();
        restless = casters.hasAddedDraws(GeometryPass.DEPTH);
        live.intact &= !restless;
        needed.clear();
        for (int i = 0; i < scratch.size(); i++) {
            int slot = scratch.get(i);
            if (culled && landing.travel(box.clear().add(bounds, slot).grow(margin), Double.MAX_VALUE) < 0) continue;
            needed.add(slot);
            if (casters.isRestless(slot)) {
                restless = true;
                noteChange(slot);
            }
        }
        keeping = settled && !live.intact;
    }

    /** Whether clearing the live layer would lose nothing. */
    boolean canBeCleared() {
        return live.intact ? live.held.isEmpty() : !hasStill();
    }

    private boolean hasStill() {
        return still.intact && !still.held.isEmpty();
    }

    /**
     * Starts the live layer again if it is spoiled. Returns whether that takes a copy from the still layer, and then stores
     * what to copy.
     *
     * @param cleared whether the whole texture is about to be cleared
     */
    boolean restart(boolean cleared, TextureRegion copy) {
        if (live.intact) return false;
        boolean copied = hasStill() && !differing.isEmpty();
        if (copied) copy.rectangle(live.left() + differing.left, differing.top, differing.width(), differing.height());
        if (hasStill()) {
            live.held.clear();
            live.held.or(still.held);
            live.intact = true;
        } else if (cleared) {
            live.forget();
        } else {
            live.wipe();
        }
        differing.clear();
        return copied;
    }

    /** Orders the casters drawn that the live layer lacks. */
    void drawMissing(Movers movers, float[] bounds) {
        live.view.setProjection(cascade.projection);
        still.view.setProjection(cascade.projection);
        for (int i = 0; i < needed.size(); i++) {
            int slot = needed.get(i);
            if (live.held.get(slot)) continue;
            box.clear().add(bounds, slot).grow(casters.padding());
            live.add(slot);
            cascade.cover(box, live.used);
            cascade.cover(box, differing);
            if (keeping && !movers.contains(slot) && !casters.isRestless(slot)) {
                if (!still.intact) still.wipe();
                still.add(slot);
                cascade.cover(box, still.used);
            }
        }
        if (casters.hasAddedDraws(GeometryPass.DEPTH)) {
            live.view.addFeatureDraws();
            live.used.fill();
            differing.fill();
        }
    }
}
