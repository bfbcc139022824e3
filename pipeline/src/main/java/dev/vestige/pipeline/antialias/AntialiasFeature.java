package dev.vestige.pipeline.antialias;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.device.Capabilities;
import java.util.Optional;

/** The feature {@code antialias}, which smooths edges as {@link Antialias} says. */
public final class AntialiasFeature implements RenderFeature {
    /** Makes the provider. */
    public AntialiasFeature() {}

    @Override
    public String name() {
        return "antialias";
    }

    @Override
    public int order() {
        return -400;
    }

    @Override
    public Optional<String> decline(Capabilities capabilities, RenderSettings settings) {
        return settings.whyNoNeighbours();
    }

    @Override
    public Effect attach(EffectContext context) {
        return new AntialiasEffect(context);
    }
}
