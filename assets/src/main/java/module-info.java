/** Loads glTF models, images and fonts, and writes PNG files. */
module dev.vestige.assets {
    requires static transitive org.jspecify;
    requires transitive dev.vestige.scene;
    requires org.lwjgl.meshoptimizer;
    requires org.lwjgl.stb;
    requires org.slf4j;
    requires tools.jackson.core;

    exports dev.vestige.assets;
}
