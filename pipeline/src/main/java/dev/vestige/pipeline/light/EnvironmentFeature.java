package dev.vestige.pipeline.light;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.scene.light.Environment;

/** The feature {@code environment-light}: lights surfaces with the view's or the scene's {@link Environment}. */
public final class EnvironmentFeature implements RenderFeature {
    /** Makes the provider. */
    public EnvironmentFeature() {}

    @Override
    public String name() {
        return "environment-light";
    }

    @Override
    public Effect attach(EffectContext context) {
        return new EnvironmentEffect(context);
    }
}
