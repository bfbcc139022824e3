package dev.vestige.pipeline.occlusion;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code ssao}. */
public final class OcclusionFeature implements RenderFeature {
    /** Makes the provider. */
    public OcclusionFeature() {}

    @Override
    public String name() {
        return "ssao";
    }

    @Override
    public int order() {
        return -400;
    }

    @Override
    public Effect attach(EffectContext context) {
        return frame -> {};
    }
}
