package dev.vestige.features.foliage.plant;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code plants}. */
public final class PlantFeature implements RenderFeature {
    /** Makes the provider. */
    public PlantFeature() {}

    @Override
    public String name() {
        return "plants";
    }

    @Override
    public Effect attach(EffectContext context) {
        return frame -> {};
    }
}
