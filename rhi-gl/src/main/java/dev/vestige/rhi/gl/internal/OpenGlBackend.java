package dev.vestige.rhi.gl.internal;

import dev.vestige.rhi.gl.core.internal.device.GlBackend;
import dev.vestige.rhi.gl.core.internal.driver.Gl;
import dev.vestige.rhi.surface.GlContext;
import org.lwjgl.system.FunctionProvider;

/** The backend named {@code gl}. */
public final class OpenGlBackend extends GlBackend {
    public OpenGlBackend() {
        super("gl", GlContext.Api.OPENGL);
    }

    @Override
    public int priority() {
        return 20;
    }

    @Override
    protected Gl load(FunctionProvider functions, boolean hosted) {
        return new OpenGlCalls(functions, hosted);
    }
}
