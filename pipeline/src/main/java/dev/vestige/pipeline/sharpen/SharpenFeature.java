package dev.vestige.pipeline.sharpen;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code sharpen}. */
public final class SharpenFeature implements RenderFeature {
    /** Makes the provider. */
    public SharpenFeature() {}

    @Override
    public String name() {
        return "sharpen";
    }

    @Override
    public int order() {
        return -300;
    }

    @Override
    public Effect attach(EffectContext context) {
        return frame -> {};
    }
}
