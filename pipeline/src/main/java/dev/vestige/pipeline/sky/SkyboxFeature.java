package dev.vestige.pipeline.sky;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code skybox}, which draws the component {@link Skybox}. */
public final class SkyboxFeature implements RenderFeature {
    /** Makes the provider. */
    public SkyboxFeature() {}

    @Override
    public String name() {
        return "skybox";
    }

    @Override
    public Effect attach(EffectContext context) {
        return new SkyEffect(context);
    }
}
