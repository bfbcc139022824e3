/** Wounds on characters, and decals and stains on the world. */
module dev.vestige.features.decal {
    requires static transitive org.jspecify;
    requires transitive dev.vestige.pipeline;

    exports dev.vestige.features.decal;
    exports dev.vestige.features.decal.art;
    exports dev.vestige.features.decal.decals;
    exports dev.vestige.features.decal.stain;
    exports dev.vestige.features.decal.wound;

    provides dev.vestige.pipeline.feature.RenderFeature with
            dev.vestige.features.decal.decals.DecalFeature,
            dev.vestige.features.decal.stain.StainFeature,
            dev.vestige.features.decal.wound.WoundFeature;
}
