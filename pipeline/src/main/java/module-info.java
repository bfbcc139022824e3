/** The renderer: a frame graph, forward shading, and the interface through which features extend both. */
module dev.vestige.pipeline {
    requires static transitive org.jspecify;
    requires transitive dev.vestige.rhi;
    requires transitive dev.vestige.scene;

    exports dev.vestige.pipeline;
    exports dev.vestige.pipeline.antialias;
    exports dev.vestige.pipeline.bloom;
    exports dev.vestige.pipeline.debug;
    exports dev.vestige.pipeline.distortion;
    exports dev.vestige.pipeline.feature;
    exports dev.vestige.pipeline.fog;
    exports dev.vestige.pipeline.glsl;
    exports dev.vestige.pipeline.grading;
    exports dev.vestige.pipeline.graph;
    exports dev.vestige.pipeline.light;
    exports dev.vestige.pipeline.occlusion;
    exports dev.vestige.pipeline.outline;
    exports dev.vestige.pipeline.overlay;
    exports dev.vestige.pipeline.post;
    exports dev.vestige.pipeline.quads;
    exports dev.vestige.pipeline.reflection;
    exports dev.vestige.pipeline.report;
    exports dev.vestige.pipeline.settings;
    exports dev.vestige.pipeline.shadow;
    exports dev.vestige.pipeline.sharpen;
    exports dev.vestige.pipeline.sky;
    exports dev.vestige.pipeline.view;

    uses dev.vestige.pipeline.feature.RenderFeature;

    provides dev.vestige.pipeline.feature.RenderFeature with
            dev.vestige.pipeline.antialias.AntialiasFeature,
            dev.vestige.pipeline.bloom.BloomFeature,
            dev.vestige.pipeline.distortion.DistortionFeature,
            dev.vestige.pipeline.fog.FogFeature,
            dev.vestige.pipeline.grading.GradingFeature,
            dev.vestige.pipeline.internal.debug.DebugFeature,
            dev.vestige.pipeline.light.EnvironmentFeature,
            dev.vestige.pipeline.light.LampFeature,
            dev.vestige.pipeline.occlusion.OcclusionFeature,
            dev.vestige.pipeline.outline.OutlineFeature,
            dev.vestige.pipeline.post.PostMaterialFeature,
            dev.vestige.pipeline.post.SceneDimFeature,
            dev.vestige.pipeline.quads.QuadFeature,
            dev.vestige.pipeline.reflection.ReflectionFeature,
            dev.vestige.pipeline.shadow.ProjectedShadowFeature,
            dev.vestige.pipeline.shadow.ShadowFeature,
            dev.vestige.pipeline.sharpen.SharpenFeature,
            dev.vestige.pipeline.sky.SkyboxFeature;
}
