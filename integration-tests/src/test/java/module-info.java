/** Tests that need several backends or several modules. The backends arrive as service providers. */
open module dev.vestige.integration {
    requires dev.vestige.rhi.testing;
    requires jdk.management;
    requires org.assertj.core;
    requires org.junit.jupiter.params;
}
