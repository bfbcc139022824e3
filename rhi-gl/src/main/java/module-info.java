/** The OpenGL backend, named {@code gl}. */
module dev.vestige.rhi.gl {
    requires static transitive org.jspecify;
    requires dev.vestige.rhi.gl.core;
    requires org.lwjgl.opengl;

    provides dev.vestige.rhi.spi.Backend with
            dev.vestige.rhi.gl.internal.OpenGlBackend;
}
