package dev.vestige.features.environment.weather;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** Clouds, rain, snow and mist. */
public final class WeatherFeature implements RenderFeature {
    /** For the service loader. */
    public WeatherFeature() {}

    @Override
    public String name() {
        return "weather";
    }

    @Override
    public Effect attach(EffectContext context) {
        return frame -> {};
    }
}
