/** Loads glTF models, images and fonts, writes PNG files, and makes levels of detail. */
module dev.vestige.assets {
    requires static transitive org.jspecify;
    requires transitive dev.vestige.scene;
    requires static org.lwjgl.assimp;
    requires static org.lwjgl.ktx;
    requires org.lwjgl.meshoptimizer;
    requires org.lwjgl.stb;
    requires org.slf4j;
    requires tools.jackson.core;

    exports dev.vestige.assets;

    provides dev.vestige.scene.mesh.Simplifier with
            dev.vestige.assets.internal.mesh.MeshoptSimplifier;
}
