package dev.vestige.pipeline.bloom;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.pipeline.settings.Tier;
import dev.vestige.rhi.device.Capabilities;
import java.util.Optional;

/** The feature {@code bloom}, which adds the glow that {@link Bloom} describes. */
public final class BloomFeature implements RenderFeature {
    /** Makes the provider. */
    public BloomFeature() {}

    @Override
    public String name() {
        return "bloom";
    }

    @Override
    public int order() {
        return -100;
    }

    @Override
    public Optional<String> decline(Capabilities capabilities, RenderSettings settings) {
        return settings.tier() == Tier.SINGLE_PASS
                ? Optional.of("its glow comes from other pixels, which a single pass cannot read")
                : Optional.empty();
    }

    @Override
    public Effect attach(EffectContext context) {
        return new BloomEffect(context);
    }
}
