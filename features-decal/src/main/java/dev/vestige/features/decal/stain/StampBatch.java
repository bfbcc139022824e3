package dev.vestige.features.decal.stain;

import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.scene.material.Color;
import java.util.ArrayList;
import java.util.List;

/**
 * What one frame draws into a view's pages. Order matters only within a page, so all pages share a few turns, each one draw:
 * even turns wipe, and odd ones stamp. A frame with no wash between two stains of a page has two.
 */
final class StampBatch {
    /** As {@code wipe.vert} reads it. */
    static final VertexLayout WIPE =
            VertexLayout.packed(VertexLayout.Step.INSTANCE, 0, VertexFormat.UINT16X4, VertexFormat.FLOAT4);

    /** As {@code stamp.vert} reads it. */
    static final VertexLayout STAMP = VertexLayout.packed(
            VertexLayout.Step.INSTANCE,
            0,
            VertexFormat.UINT16X4,
            VertexFormat.UINT16X4,
            VertexFormat.FLOAT4,
            VertexFormat.FLOAT4,
            VertexFormat.FLOAT4,
            VertexFormat.FLOAT4,
            VertexFormat.FLOAT4);

    /** The ledger is written this many texels beyond a stain, so that filtering takes in no empty texel where it shows. */
    private static final double PADDING = 1.5;

    final List<Quads> turns = new ArrayList<>();

    /** What is subtracted from the ledger, before any stamp. */
    final Quads subtractions = new Quads();

    private final DryingClock clock;
    private final Patch clip = new Patch();
    private final Patch patch = new Patch();
    private final Patch padded = new Patch();
    private int turn;

    StampBatch(DryingClock clock) {
        this.clock = clock;
    }

    void clear() {
        subtractions.clear();
        for (int i = 0; i < turns.size(); i++) {
            turns.get(i).clear();
        }
    }

    /** Adds what it takes to bring a page's slot up to a serial and to the clock. */
    void catchUp(Page page, Slot slot, long serial) {
        turn = 0;
        long ticks = clock.epoch() - slot.epoch;
        if (slot.serial > 0 && ticks > 0 && clock.tickOf(page.dryAt) + ticks > 0) {
            double share = Math.min(ticks, 255) / 255.0;
            subtractions.begin(WIPE.stride()).put(slot, clip.whole()).put(0, 0, share, share);
        }
        int firstNew = slot.serial == 0 ? 0 : page.firstAfter(slot.serial);
        if (findStale(page, slot, firstNew)) {
            subtractions.begin(WIPE.stride()).put(slot, clip).put(1, 1, 1, 1);
            wipes().put(slot, clip).put(0, 0, 2 * Page.SIDE, 1);
            draw(page, slot, 0, firstNew);
        }
        clip.whole();
        draw(page, slot, firstNew, page.stamps.size());
        slot.serial = serial;
        slot.epoch = clock.epoch();
        slot.seconds = clock.seconds();
    }

    /** Clips to the texels that must be drawn again from nothing, and returns whether there are any. */
    private boolean findStale(Page page, Slot slot, int drawn) {
        if (slot.serial == 0) {
            clip.whole();
            return true;
        }
        page.gapsAfter(slot.serial, clip);
        if (slot.seconds < Math.min(clock.seconds(), page.grownAt)) {
            for (int i = 0; i < drawn; i++) {
                if (page.stamps.get(i) instanceof Stain stain && slot.seconds < page.grownAt(stain)) {
                    clip.include(page.patchOf(stain, patch));
                }
            }
        }
        return !clip.isEmpty();
    }

    private void draw(Page page, Slot slot, int from, int to) {
        for (int i = from; i < to; i++) {
            Stamp stamp = page.stamps.get(i);
            if (page.patchOf(stamp, patch).within(clip).isEmpty()) {
                continue;
            }
            if (stamp instanceof Stain stain) {
                stamp(page, slot, stain);
            } else {
                wash(page, slot, (Wash) stamp);
            }
        }
    }

    private void wash(Page page, Slot slot, Wash wash) {
        double x = page.across(wash.x);
        double y = page.along(wash.z);
        // Beyond this it covers the page from anywhere, and larger numbers could overflow in the shader.
        double radius = Math.min((wash.clean + wash.edge / 2.0) / page.texel, 1e9);
        wipes().put(slot, patch).put(x, y, radius, Math.max(wash.edge / page.texel, 1));
    }

    private void stamp(Page page, Slot slot, Stain stain) {
        boolean spreading = clock.seconds() < page.grownAt(stain);
        double spread = spreading ? stain.style.spreadAt((float) (clock.seconds() - stain.born)) : 1;
        // A stain of less than two texels could fall between their centres, so it is drawn that large, and fainter.
        double rightTexels = length(stain.right.x(), stain.right.z()) / page.texel;
        double downTexels = length(stain.down.x(), stain.down.z()) / page.texel;
        double wider = Math.max(1 / rightTexels, spread);
        double taller = Math.max(1 / downTexels, spread);
        double rightX = stain.right.x() * wider / page.texel;
        double rightZ = stain.right.z() * wider / page.texel;
        double downX = stain.down.x() * taller / page.texel;
        double downZ = stain.down.z() * taller / page.texel;
        double x = page.across(stain.x);
        double y = page.along(stain.z);
        double halfX = Math.abs(rightX) + Math.abs(downX);
        double halfY = Math.abs(rightZ) + Math.abs(downZ);
        if (padded.around(x, y, halfX + PADDING, halfY + PADDING).within(clip).isEmpty()) {
            return;
        }

        double step = page.heightStep();
        double height =
                Math.IEEEremainder(stain.y / step - (double) page.base * Page.BASE_STEPS, 256 * Page.BASE_STEPS);
        double reach = (stain.reach + 2 * page.texel * stain.steepness) / step + 0.5;
        boolean dries = stain.dries();
        float born = dries ? clock.tickOf(stain.born) : 0;
        float dry = dries ? clock.tickOf(stain.dryAt()) : 0;
        Color tint = stain.style.look().tint();
        quads(1).begin(STAMP.stride())
                .put(slot, patch.around(x, y, halfX, halfY).within(clip))
                .put(slot, padded)
                .put(x, y, born, dry)
                .put(rightX, rightZ, downX, downZ)
                .put(tint.r(), tint.g(), tint.b(), tint.a() * spread * spread / (wider * taller))
                .put(stain.look.x(), stain.look.y(), stain.look.z(), dries ? stain.look.w() : -stain.look.w())
                .put(height, stain.right.y() * spread / step, stain.down.y() * spread / step, reach);
    }

    private static double length(double x, double z) {
        return Math.sqrt(x * x + z * z);
    }

    private Quads wipes() {
        return quads(0).begin(WIPE.stride());
    }

    /** The page's present turn if that has the parity, or else its next. */
    private Quads quads(int parity) {
        turn += turn % 2 == parity ? 0 : 1;
        while (turns.size() <= turn) {
            turns.add(new Quads());
        }
        return turns.get(turn);
    }
}
