module com.example.tint {
    requires transitive dev.vestige.pipeline;

    exports com.example.tint;

    provides dev.vestige.pipeline.feature.RenderFeature with
            com.example.tint.Tint;
}
