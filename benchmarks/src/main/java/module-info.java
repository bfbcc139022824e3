/** The {@code vestige bench} command. */
module dev.vestige.benchmarks {
    requires static transitive org.jspecify;
    requires dev.vestige.assets;
    requires dev.vestige.samples;
    requires jdk.management;

    exports dev.vestige.benchmarks;

    opens dev.vestige.benchmarks to
            info.picocli;
    opens dev.vestige.benchmarks.scenes to
            dev.vestige.samples;
}
