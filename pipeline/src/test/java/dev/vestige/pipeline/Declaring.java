package dev.vestige.pipeline;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** A feature that is one effect with no state. */
record Declaring(String name, Effect effect) implements RenderFeature {
    @Override
    public Effect attach(EffectContext context) {
        return effect;
    }
}
