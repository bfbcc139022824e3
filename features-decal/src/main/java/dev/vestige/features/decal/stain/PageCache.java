package dev.vestige.features.decal.stain;

import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.rhi.device.Device;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The pages that one view has on the device. What a chosen page holds never depends on what was there before. */
final class PageCache implements AutoCloseable {
    final StainPreset preset;
    final StainTextures textures;
    final Stamper stamper;

    private final Device device;
    private final VectorParameter detail;
    private final VectorParameter now;
    private final DryingClock clock = new DryingClock();
    private final StampBatch batch = new StampBatch(clock);
    private final PageTable table = new PageTable();
    private final Slots slots;
    private final PageChoice choice;

    /** Whose pages the slots hold; null while they cannot be trusted. */
    private @Nullable PageTree held;

    private long serial;

    PageCache(Device device, StainPreset preset, VectorParameter detail, VectorParameter now) {
        this.detail = detail;
        this.now = now;
        this.device = device;
        this.preset = preset;
        textures = new StainTextures(device, preset);
        stamper = new Stamper(device, batch);
        slots = new Slots(textures.width, textures.height);
        // The rest keep pages that have just left the view, so that a camera that sways draws nothing again.
        choice = new PageChoice(slots.count() * 7 / 8, preset.rows);
    }

    /** Readies the pages that a view is about to read. */
    void prepare(ViewContext view, PageTree tree) {
        long epoch = clock.epoch();
        double before = clock.seconds();
        boolean spoilt = clock.follow(view.view().scene().time(), tree.longestDrying());
        spoilt |= !tree.equals(held) || stamper.isDue();
        boolean moved = choice.follow(view);
        boolean spread = before < Math.min(clock.seconds(), tree.grownAt());
        stamper.reset();
        held = null;
        if (spoilt) {
            slots.clear();
        }
        if (spoilt || moved || spread || serial != tree.serial() || epoch != clock.epoch()) {
            fill(tree);
        }
        held = tree;
        detail.set(tree.texel, choice.slant(), choice.least(), tree.storeys());
        now.set(clock.now() / 255, 0, 0, 0);
    }

    private void fill(PageTree tree) {
        serial = tree.serial();
        choice.choose(tree);
        slots.reserve(choice.pages, tree.pageCount());
        table.clear();
        for (int i = 0; i < choice.pages.size(); i++) {
            Page page = choice.pages.get(i);
            Slot slot = slots.of(page);
            batch.catchUp(page, slot, serial);
            table.put(page, slot.column, slot.row);
        }
        table.upload(device.commands(), Objects.requireNonNull(textures.ledger.texture()), tree.storeys());
        stamper.upload();
    }

    @Override
    public void close() {
        stamper.close();
        textures.close();
    }
}
