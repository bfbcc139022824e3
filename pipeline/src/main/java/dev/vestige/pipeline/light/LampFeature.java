package dev.vestige.pipeline.light;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code lights}. */
public final class LampFeature implements RenderFeature {
    /** Makes the provider. */
    public LampFeature() {}

    @Override
    public String name() {
        return "lights";
    }

    @Override
    public Effect attach(EffectContext context) {
        return frame -> {};
    }
}
