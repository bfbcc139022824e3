/** The renderer: a frame graph, forward shading, and the interface through which features extend both. */
module dev.vestige.pipeline {
    requires static transitive org.jspecify;
    requires transitive dev.vestige.rhi;
    requires transitive dev.vestige.scene;

    exports dev.vestige.pipeline;
    exports dev.vestige.pipeline.feature;
    exports dev.vestige.pipeline.glsl;
    exports dev.vestige.pipeline.graph;
    exports dev.vestige.pipeline.report;
    exports dev.vestige.pipeline.settings;
    exports dev.vestige.pipeline.view;

    uses dev.vestige.pipeline.feature.RenderFeature;
}
