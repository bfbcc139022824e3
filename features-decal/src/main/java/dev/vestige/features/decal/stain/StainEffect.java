package dev.vestige.features.decal.stain;

import dev.vestige.features.decal.art.MarkAtlas;
import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.MaterialHook;
import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.resource.Resource;
import dev.vestige.scene.Node;
import dev.vestige.scene.NodeComponents;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Gives each view of a scene that has stainable surfaces a cache of pages, and those surfaces the hook that reads it. */
final class StainEffect implements Effect {
    private final EffectContext context;
    private final VectorParameter detail;
    private final VectorParameter now;
    private final NodeComponents<Stainable> surfaces;
    private Set<Node> known = Set.of();
    private long knownVersion;

    /** Caches whose declarations have ended in this frame. A view that is declared anew takes one, and stamps nothing again. */
    private final List<PageCache> spare = new ArrayList<>();

    StainEffect(EffectContext context) {
        this.context = context;
        detail = context.vector("stain-detail");
        now = context.vector("stain-now");
        surfaces = context.scene().nodeComponents(Stainable.class);
    }

    @Override
    public void update(Commands commands) {
        closeSpare();
        if (knownVersion != surfaces.version()) {
            knownVersion = surfaces.version();
            followSurfaces();
        }
    }

    private void followSurfaces() {
        Set<Node> latest = new HashSet<>();
        for (int i = 0; i < surfaces.size(); i++) {
            latest.add(surfaces.node(i));
            if (!known.contains(surfaces.node(i))) {
                context.refresh(surfaces.node(i));
            }
        }
        for (Node node : known) {
            if (!latest.contains(node) && !node.isRemoved()) {
                context.refresh(node);
            }
        }
        known = latest;
    }

    @Override
    public void declare(FrameBuilder frame) {
        if (!frame.watch(view -> surfaces.size() > 0)) {
            return;
        }
        ViewContext view = frame.view();
        PageCache cache = take(StainPreset.of(view.settings().quality()));
        frame.own(new Loan(cache));
        MarkAtlas atlas = MarkAtlas.of(context);
        cache.stamper.declare(frame, cache.textures, frame.watch(unused -> atlas.target()));
        frame.add(MaterialHook.surface("stains", StainGlsl.HOOK)
                .onlyOn(Stainable::isOn)
                .reading(cache.textures.color)
                .reading(cache.textures.relief)
                .reading(cache.textures.ledger));
        frame.beforeDrawing(() -> cache.prepare(view, Stains.of(context.scene()).tree()));
    }

    private PageCache take(StainPreset preset) {
        for (int i = spare.size() - 1; i >= 0; i--) {
            if (spare.get(i).preset == preset) {
                return spare.remove(i);
            }
        }
        closeSpare();
        return new PageCache(context.device(), preset, detail, now);
    }

    private void closeSpare() {
        while (!spare.isEmpty()) {
            spare.remove(spare.size() - 1).close();
        }
    }

    @Override
    public void close() {
        closeSpare();
    }

    /** A declaration's hold on a cache. */
    private final class Loan implements Resource {
        private final PageCache cache;

        Loan(PageCache cache) {
            this.cache = cache;
        }

        @Override
        public String label() {
            return "stain pages";
        }

        @Override
        public void close() {
            spare.add(cache);
        }
    }
}
