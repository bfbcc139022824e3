package dev.vestige.pipeline.outline;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code outline}. */
public final class OutlineFeature implements RenderFeature {
    /** Makes the provider. */
    public OutlineFeature() {}

    @Override
    public String name() {
        return "outline";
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
