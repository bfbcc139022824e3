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
    // The versions that add something which the backends use, newest first, down to the floors.
    private static final int[] OPENGL_VERSIONS = {45, 44, 43, 42, 41};
    private static final int[] OPENGL_ES_VERSIONS = {32, 31, 30};

    private Contexts() {}

    /**
     * Makes a context on the window, or a headless one, and makes it current.
     *
     * @throws IllegalStateException with the reason, if there is none
     */
    public static GlContext open(@Nullable SurfaceHost host, GlContext.Api api, boolean debug) {
        Session.suspendCurrent();
        GlContext context = newest(host, api, debug);
        try {
            context.makeCurrent();
            return context;
        } catch (IllegalStateException e) {
            context.close();
            throw e;
        }
    }

    /** Mesa answers any request with its newest version, but NVIDIA's drivers give exactly the one that is asked for. */
    private static GlContext newest(@Nullable SurfaceHost host, GlContext.Api api, boolean debug) {
        int[] versions = api == GlContext.Api.OPENGL_ES ? OPENGL_ES_VERSIONS : OPENGL_VERSIONS;
        for (int i = 0; ; i++) {
            GlContext.Request request = new GlContext.Request(api, versions[i] / 10, versions[i] % 10, debug);
            try {
                return host != null ? host.createGlContext(request) : headless(request);
            } catch (IllegalStateException refusal) {
                if (i == versions.length - 1) {
                    throw refusal;
                }
            }
        }
    }

    private static GlContext headless(GlContext.Request request) {
        if (Platform.get() == Platform.MACOSX) {
            return new CglContext(request);
        }
        if (Platform.get() != Platform.WINDOWS) {
            return new EglContext(request);
        }
        Optional<HiddenGlContexts> hidden =
                ServiceLoader.load(HiddenGlContexts.class).findFirst();
        if (hidden.isEmpty()) {
            throw new IllegalStateException(
                    "a headless context on Windows needs a hidden window: add dev.vestige:vestige-window");
        }
        return hidden.get().create(request);
    }
}
