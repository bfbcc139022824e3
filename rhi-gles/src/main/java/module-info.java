/** The OpenGL ES backend, named {@code gles}. */
module dev.vestige.rhi.gles {
    requires static transitive org.jspecify;
    requires dev.vestige.rhi.gl.core;
    requires org.lwjgl.opengles;

    provides dev.vestige.rhi.spi.Backend with
            dev.vestige.rhi.gles.internal.GlesBackend;
}
