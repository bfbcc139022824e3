package dev.vestige.features.environment.sky;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The sky and the time of day. */
public final class SkyFeature implements RenderFeature {
    /** For the service loader. */
    public SkyFeature() {}

    @Override
    public String name() {
        return "sky";
    }

    @Override
    public Effect attach(EffectContext context) {
        return frame -> {};
    }
}
