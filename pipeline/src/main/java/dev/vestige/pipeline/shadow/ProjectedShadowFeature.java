package dev.vestige.pipeline.shadow;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code projected-shadows}. */
public final class ProjectedShadowFeature implements RenderFeature {
    /** Makes the provider. */
    public ProjectedShadowFeature() {}

    @Override
    public String name() {
        return "projected-shadows";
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
