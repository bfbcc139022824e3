/** For tests: a recording device, picture assertions, a JUnit extension and the backend conformance suite. */
module dev.vestige.rhi.testing {
    requires static transitive org.jspecify;
    requires transitive dev.vestige.rhi;
    requires transitive org.junit.jupiter.api;
    requires java.desktop;

    exports dev.vestige.rhi.testing.conformance;
    exports dev.vestige.rhi.testing.junit;
    exports dev.vestige.rhi.testing.picture;
    exports dev.vestige.rhi.testing.recording;

    uses dev.vestige.rhi.spi.Backend;
}
