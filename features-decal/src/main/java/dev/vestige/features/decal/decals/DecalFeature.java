package dev.vestige.features.decal.decals;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code decals}, which draws a scene's {@link Decals}. */
public final class DecalFeature implements RenderFeature {
    /** Makes the provider. */
    public DecalFeature() {}

    @Override
    public String name() {
        return "decals";
    }

    @Override
    public int order() {
        return -500;
    }

    @Override
    public Effect attach(EffectContext context) {
        return new DecalEffect(context);
    }
}
