package dev.vestige.pipeline.bloom;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code bloom}. */
public final class BloomFeature implements RenderFeature {
    /** Makes the provider. */
    public BloomFeature() {}

    @Override
    public String name() {
        return "bloom";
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
