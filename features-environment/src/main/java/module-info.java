/** The sky and the time of day, weather, and water. */
module dev.vestige.features.environment {
    requires static transitive org.jspecify;
    requires transitive dev.vestige.pipeline;

    exports dev.vestige.features.environment.sky;
    exports dev.vestige.features.environment.water;
    exports dev.vestige.features.environment.weather;

    provides dev.vestige.pipeline.feature.RenderFeature with
            dev.vestige.features.environment.sky.SkyFeature,
            dev.vestige.features.environment.water.WaterFeature,
            dev.vestige.features.environment.weather.WeatherFeature;
}
