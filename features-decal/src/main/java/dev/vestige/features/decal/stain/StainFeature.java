package dev.vestige.features.decal.stain;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code stains}, which draws a scene's {@link Stains}. */
public final class StainFeature implements RenderFeature {
    /** Makes the provider. */
    public StainFeature() {}

    @Override
    public String name() {
        return "stains";
    }

    @Override
    public int order() {
        return -100;
    }

    @Override
    public Effect attach(EffectContext context) {
        return new StainEffect(context);
    }
}
