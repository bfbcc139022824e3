package dev.vestige.pipeline.quads;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code quads}. */
public final class QuadFeature implements RenderFeature {
    /** Makes the provider. */
    public QuadFeature() {}

    @Override
    public String name() {
        return "quads";
    }

    @Override
    public Effect attach(EffectContext context) {
        return frame -> {};
    }
}
