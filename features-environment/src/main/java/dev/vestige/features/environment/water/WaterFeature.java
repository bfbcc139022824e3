package dev.vestige.features.environment.water;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** Ponds, lakes and seas. */
public final class WaterFeature implements RenderFeature {
    /** For the service loader. */
    public WaterFeature() {}

    @Override
    public String name() {
        return "water";
    }

    @Override
    public Effect attach(EffectContext context) {
        return frame -> {};
    }
}
