package dev.vestige.rhi.gl.core.internal.device;

import dev.vestige.rhi.device.BackendUnavailableException;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.device.Validation;
import dev.vestige.rhi.gl.core.internal.context.Contexts;
import dev.vestige.rhi.gl.core.internal.driver.Features;
import dev.vestige.rhi.gl.core.internal.driver.Gl;
import dev.vestige.rhi.gl.core.internal.host.HostCalls;
import dev.vestige.rhi.spi.Backend;
import dev.vestige.rhi.spi.HostContext;
import dev.vestige.rhi.surface.GlContext;
import java.nio.ByteBuffer;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.MemoryUtil;

/** A backend on one of the two APIs, less its binding. */
public abstract class GlBackend implements Backend {
    private final String name;
    private final GlContext.Api api;

    protected GlBackend(String name, GlContext.Api api) {
        this.name = name;
        this.api = api;
    }

    /** Binds the functions of the current context. */
    protected abstract Gl load(FunctionProvider functions, boolean hosted);

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final Device open(DeviceOptions options) {
        // LWJGL would hash each native library, a tenth of start-up, only to warn of mixed versions.
        Configuration.DISABLE_HASH_CHECKS.set(Configuration.DISABLE_HASH_CHECKS.get(true));
        GlContext context = null;
        try {
            context = Contexts.open(options.host(), api, options.validation() != Validation.ESSENTIAL);
            boolean hosted = context instanceof HostContext;
            if (hosted) HostCalls.requireCurrent(context, api);
            Gl gl;
            // The bindings keep what they load from in static fields.
            synchronized (GlBackend.class) {
                gl = load(new Functions(context), hosted);
            }
            return new GlDevice(
                    name, context, gl, Features.of(gl, api == GlContext.Api.OPENGL_ES, options.hidden()), options);
        } catch (IllegalStateException | LinkageError e) {
            if (context != null) {
                context.close();
            }
            Throwable reason = e.getMessage() == null && e.getCause() != null ? e.getCause() : e;
            throw new BackendUnavailableException(String.valueOf(reason.getMessage()), e);
        }
    }

    private record Functions(GlContext context) implements FunctionProvider {
        @Override
        public long getFunctionAddress(CharSequence name) {
            return context.functionAddress(name.toString());
        }

        @Override
        public long getFunctionAddress(ByteBuffer name) {
            return context.functionAddress(MemoryUtil.memASCII(MemoryUtil.memAddress(name)));
        }
    }
}
