package dev.vestige.features.environment.sky;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code sky}, which draws a scene's {@link Sky} and lights the scene with it. */
public final class SkyFeature implements RenderFeature {
    /** For the service loader. */
    public SkyFeature() {}

    @Override
    public String name() {
        return "sky";
    }

    @Override
    public int order() {
        return -600;
    }

    @Override
    public Effect attach(EffectContext context) {
        return new SkyEffect(context);
    }
}
