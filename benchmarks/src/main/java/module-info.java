/** The {@code vestige bench} command. */
@SuppressWarnings("module") // The tests are compiled after this module.
module dev.vestige.benchmarks {
    requires static transitive org.jspecify;
    requires dev.vestige.assets;
    requires dev.vestige.samples;
    requires java.xml;
    requires jdk.management;
    requires tools.jackson.core;

    exports dev.vestige.benchmarks;
    exports dev.vestige.benchmarks.compare to
            dev.vestige.integration;
    exports dev.vestige.benchmarks.loading to
            dev.vestige.integration;
    exports dev.vestige.benchmarks.scenes to
            dev.vestige.integration;
    exports dev.vestige.benchmarks.timing to
            dev.vestige.integration;

    opens dev.vestige.benchmarks to
            info.picocli;
    opens dev.vestige.benchmarks.compare to
            dev.vestige.samples,
            info.picocli;
    opens dev.vestige.benchmarks.scenes to
            dev.vestige.samples;
}
