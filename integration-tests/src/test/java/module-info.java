/** Tests that need several backends or several modules. The backends arrive as service providers. */
open module dev.vestige.integration {
    requires dev.vestige.assets;
    requires dev.vestige.rhi.testing;
    requires dev.vestige.samples;
    requires jdk.management;
    requires org.assertj.core;
    requires org.junit.jupiter.params;
    requires org.junit.platform.testkit;

    provides dev.vestige.pipeline.feature.RenderFeature with
            dev.vestige.integration.pipeline.Tint;
}
