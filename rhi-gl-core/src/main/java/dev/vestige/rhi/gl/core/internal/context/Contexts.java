package dev.vestige.rhi.gl.core.internal.context;

import dev.vestige.rhi.spi.HiddenGlContexts;
import dev.vestige.rhi.surface.GlContext;
import dev.vestige.rhi.surface.SurfaceHost;
import java.util.Optional;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Platform;

/** Chooses who makes a device's context. */
public final class Contexts {
    private Contexts() {}

    /**
     * Makes a context on the window, or a headless one, and makes it current.
     *
     * @throws IllegalStateException with the reason, if there is none
     */
    public static GlContext open(@Nullable SurfaceHost host, GlContext.Request request) {
        Session.suspendCurrent();
        GlContext context = host != null ? host.createGlContext(request) : headless(request);
        try {
            context.makeCurrent();
            return context;
        } catch (IllegalStateException e) {
            context.close();
            throw e;
        }
    }

    private static GlContext headless(GlContext.Request request) {
        if (Platform.get() != Platform.WINDOWS && Platform.get() != Platform.MACOSX) {
            return new EglContext(request);
        }
        Optional<HiddenGlContexts> hidden =
                ServiceLoader.load(HiddenGlContexts.class).findFirst();
        if (hidden.isEmpty()) {
            throw new IllegalStateException("a headless context on "
                    + Platform.get().getName() + " needs a hidden window: add dev.vestige:vestige-window");
        }
        return hidden.get().create(request);
    }
}
