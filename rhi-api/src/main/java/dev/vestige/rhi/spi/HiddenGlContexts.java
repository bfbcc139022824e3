package dev.vestige.rhi.spi;

import dev.vestige.rhi.surface.GlContext;

/** A service that makes GL contexts on invisible windows, for headless devices on platforms without EGL. */
public interface HiddenGlContexts {
    /**
     * Makes a context, which the caller closes.
     *
     * @throws IllegalStateException with the reason, if the platform has no such context
     */
    GlContext create(GlContext.Request request);
}
