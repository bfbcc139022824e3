package dev.vestige.rhi.gl.internal;

import dev.vestige.rhi.gl.core.internal.device.GlBackend;
import dev.vestige.rhi.gl.core.internal.driver.Gl;
import dev.vestige.rhi.surface.GlContext;
import java.util.List;
import org.lwjgl.opengl.GL41C;
import org.lwjgl.opengl.GL43C;
import org.lwjgl.opengl.GL45C;
import org.lwjgl.opengl.GLCapabilities;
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
    protected List<Class<?>> largeClasses() {
        return List.of(GLCapabilities.class, GL41C.class, GL43C.class, GL45C.class);
    }

    @Override
    protected Gl load(FunctionProvider functions) {
        return new OpenGlCalls(functions);
    }
}
