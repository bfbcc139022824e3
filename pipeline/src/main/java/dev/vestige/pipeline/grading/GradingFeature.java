package dev.vestige.pipeline.grading;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code grading}. */
public final class GradingFeature implements RenderFeature {
    /** Makes the provider. */
    public GradingFeature() {}

    @Override
    public String name() {
        return "grading";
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
