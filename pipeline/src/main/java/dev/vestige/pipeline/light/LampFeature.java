package dev.vestige.pipeline.light;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.scene.light.Light;

/** The feature {@code lights}: shines each node's {@link Light} on the surfaces that it reaches. */
public final class LampFeature implements RenderFeature {
    /** Makes the provider. */
    public LampFeature() {}

    @Override
    public String name() {
        return "lights";
    }

    @Override
    public Effect attach(EffectContext context) {
        return new LampEffect(context);
    }
}
