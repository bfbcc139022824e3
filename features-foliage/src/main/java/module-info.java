/** Grass and plants that bend, keep trails and move in the wind. */
module dev.vestige.features.foliage {
    requires static transitive org.jspecify;
    requires transitive dev.vestige.pipeline;

    exports dev.vestige.features.foliage.field;
    exports dev.vestige.features.foliage.plant;
    exports dev.vestige.features.foliage.wind;

    provides dev.vestige.pipeline.feature.RenderFeature with
            dev.vestige.features.foliage.field.InteractionFeature,
            dev.vestige.features.foliage.plant.PlantFeature,
            dev.vestige.features.foliage.wind.WindFeature;
}
