package dev.vestige.pipeline.distortion;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code distortion}. */
public final class DistortionFeature implements RenderFeature {
    /** Makes the provider. */
    public DistortionFeature() {}

    @Override
    public String name() {
        return "distortion";
    }

    @Override
    public int order() {
        return -500;
    }

    @Override
    public Effect attach(EffectContext context) {
        return frame -> {};
    }
}
