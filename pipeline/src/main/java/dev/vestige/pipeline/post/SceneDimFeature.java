package dev.vestige.pipeline.post;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code scene-dim}. */
public final class SceneDimFeature implements RenderFeature {
    /** Makes the provider. */
    public SceneDimFeature() {}

    @Override
    public String name() {
        return "scene-dim";
    }

    @Override
    public int order() {
        return 100;
    }

    @Override
    public Effect attach(EffectContext context) {
        return frame -> {};
    }
}
