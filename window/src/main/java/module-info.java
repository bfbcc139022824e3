/** A window with input and a Swing component, for any backend. */
module dev.vestige.window {
    requires static transitive org.jspecify;
    requires static transitive java.desktop;
    requires transitive dev.vestige.rhi;
    requires org.lwjgl.glfw;
    requires org.slf4j;

    exports dev.vestige.window;

    provides dev.vestige.rhi.spi.HiddenGlContexts with
            dev.vestige.window.internal.HiddenWindows;
}
