package dev.vestige.pipeline.antialias;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code antialias}. */
public final class AntialiasFeature implements RenderFeature {
    /** Makes the provider. */
    public AntialiasFeature() {}

    @Override
    public String name() {
        return "antialias";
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
