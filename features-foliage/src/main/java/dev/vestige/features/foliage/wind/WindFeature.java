package dev.vestige.features.foliage.wind;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code wind}. */
public final class WindFeature implements RenderFeature {
    /** Makes the provider. */
    public WindFeature() {}

    @Override
    public String name() {
        return "wind";
    }

    @Override
    public int order() {
        return -100;
    }

    @Override
    public Effect attach(EffectContext context) {
        return frame -> {};
    }
}
