/** A window with input, for any backend. */
module dev.vestige.window {
    requires static transitive org.jspecify;
    requires transitive dev.vestige.rhi;
    requires org.lwjgl.glfw;

    exports dev.vestige.window;

    provides dev.vestige.rhi.spi.HiddenGlContexts with
            dev.vestige.window.internal.HiddenWindows;
}
