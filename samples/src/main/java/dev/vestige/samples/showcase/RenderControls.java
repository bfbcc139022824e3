package dev.vestige.samples.showcase;

import dev.vestige.pipeline.Renderer;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.settings.Quality;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.pipeline.settings.Tier;
import dev.vestige.samples.gui.Gui;
import dev.vestige.samples.options.Names;
import java.util.List;

/** The widgets for the tier, the quality and each feature. */
final class RenderControls {
    private static final Tier[] TIERS = Tier.values();
    private static final Quality[] QUALITIES = Quality.values();
    private static final List<String> TIER_NAMES = Names.all(TIERS);
    private static final List<String> QUALITY_NAMES = Names.all(QUALITIES);
    private static final int COLUMNS = 3;

    private final Renderer renderer;
    private final List<String> features =
            Renderer.discoverFeatures().stream().map(RenderFeature::name).toList();

    RenderControls(Renderer renderer) {
        this.renderer = renderer;
    }

    void show(Gui gui) {
        RenderSettings settings = renderer.settings();
        Tier tier = TIERS[
                gui.row(1).label("Tier").choice(TIER_NAMES, settings.tier().ordinal(), TIERS.length)];
        Quality quality = QUALITIES[
                gui.row(1)
                        .label("Quality")
                        .choice(QUALITY_NAMES, settings.quality().ordinal(), QUALITIES.length)];
        if (tier != settings.tier() || quality != settings.quality()) {
            renderer.setSettings(settings.withTier(tier).withQuality(quality));
        }
        gui.row(1).label("Features");
        for (int i = 0; i < features.size(); i++) {
            if (i % COLUMNS == 0) gui.row(COLUMNS);
            String name = features.get(i);
            boolean on = !settings.off().contains(name);
            if (gui.toggle(name, on) != on) renderer.setSettings(on ? settings.without(name) : settings.with(name));
        }
    }
}
