package dev.vestige.pipeline.shadow;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code shadows}. */
public final class ShadowFeature implements RenderFeature {
    /** Makes the provider. */
    public ShadowFeature() {}

    @Override
    public String name() {
        return "shadows";
    }

    @Override
    public int order() {
        return -200;
    }

    @Override
    public Effect attach(EffectContext context) {
        return frame -> {};
    }
}
