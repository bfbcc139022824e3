package dev.vestige.rhi.gles.internal;

import dev.vestige.rhi.gl.core.internal.device.GlBackend;
import dev.vestige.rhi.gl.core.internal.driver.Gl;
import dev.vestige.rhi.surface.GlContext;
import org.lwjgl.system.FunctionProvider;

/** The backend named {@code gles}. */
public final class GlesBackend extends GlBackend {
    public GlesBackend() {
        super("gles", GlContext.Api.OPENGL_ES);
    }

    @Override
    public int priority() {
        return 10;
    }

    @Override
    protected Gl load(FunctionProvider functions, boolean hosted) {
        return new GlesCalls(functions, hosted);
    }
}
