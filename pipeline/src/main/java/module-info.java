/** The renderer: a frame graph, forward shading, and the interface through which features extend both. */
module dev.vestige.pipeline {
    requires static transitive org.jspecify;
    requires transitive dev.vestige.rhi;
    requires transitive dev.vestige.scene;

    exports dev.vestige.pipeline;
    exports dev.vestige.pipeline.debug;
    exports dev.vestige.pipeline.feature;
    exports dev.vestige.pipeline.glsl;
    exports dev.vestige.pipeline.graph;
    exports dev.vestige.pipeline.overlay;
    exports dev.vestige.pipeline.report;
    exports dev.vestige.pipeline.settings;
    exports dev.vestige.pipeline.view;

    uses dev.vestige.pipeline.feature.RenderFeature;

    provides dev.vestige.pipeline.feature.RenderFeature with
            dev.vestige.pipeline.internal.debug.DebugFeature;
}
