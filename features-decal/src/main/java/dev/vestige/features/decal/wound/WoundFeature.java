package dev.vestige.features.decal.wound;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code wounds}, which draws a scene's {@link Wounds}. */
public final class WoundFeature implements RenderFeature {
    /** Makes the provider. */
    public WoundFeature() {}

    @Override
    public String name() {
        return "wounds";
    }

    @Override
    public Effect attach(EffectContext context) {
        return new WoundEffect(context);
    }
}
