/** All that the OpenGL and OpenGL ES backends share, over a narrow interface of GL calls that each of them binds. */
@SuppressWarnings("module") // The backends are compiled after this module.
module dev.vestige.rhi.gl.core {
    requires static transitive org.jspecify;
    requires transitive dev.vestige.rhi;
    requires transitive org.lwjgl;
    requires dev.vestige.rhi.shader;
    requires org.lwjgl.egl;

    exports dev.vestige.rhi.gl.core.internal.device to
            dev.vestige.rhi.gl,
            dev.vestige.rhi.gles;
    exports dev.vestige.rhi.gl.core.internal.driver to
            dev.vestige.rhi.gl,
            dev.vestige.rhi.gles;

    uses dev.vestige.rhi.spi.HiddenGlContexts;
}
