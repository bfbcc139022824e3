package dev.vestige.features.foliage.field;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code foliage-interaction}. */
public final class InteractionFeature implements RenderFeature {
    /** Makes the provider. */
    public InteractionFeature() {}

    @Override
    public String name() {
        return "foliage-interaction";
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
