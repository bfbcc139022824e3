package dev.vestige.pipeline.fog;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code fog}. */
public final class FogFeature implements RenderFeature {
    /** Makes the provider. */
    public FogFeature() {}

    @Override
    public String name() {
        return "fog";
    }

    @Override
    public int order() {
        return -300;
    }

    @Override
    public Effect attach(EffectContext context) {
        return frame -> {};
    }
}
