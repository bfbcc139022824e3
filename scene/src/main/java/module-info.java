/** What is drawn, as plain CPU data that knows no device. */
module dev.vestige.scene {
    requires static transitive org.jspecify;
    requires transitive org.joml;

    exports dev.vestige.scene;
    exports dev.vestige.scene.animation;
    exports dev.vestige.scene.drawable;
    exports dev.vestige.scene.light;
    exports dev.vestige.scene.material;
    exports dev.vestige.scene.mesh;
    exports dev.vestige.scene.text;

    uses dev.vestige.scene.mesh.Simplifier;
}
