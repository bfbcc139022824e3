package dev.vestige.features.environment.weather;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code weather}, which shows a scene's {@link Weather}. */
public final class WeatherFeature implements RenderFeature {
    /** Makes the provider. */
    public WeatherFeature() {}

    @Override
    public String name() {
        return "weather";
    }

    /** Before the sky and the wind, which it drives. */
    @Override
    public int order() {
        return -700;
    }

    @Override
    public Effect attach(EffectContext context) {
        return new WeatherEffect(context);
    }
}
