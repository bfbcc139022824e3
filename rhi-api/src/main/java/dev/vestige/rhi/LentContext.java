package dev.vestige.rhi;

import dev.vestige.rhi.spi.HostContext;
import dev.vestige.rhi.surface.GlContext;
import dev.vestige.rhi.surface.SurfaceHost;
import java.util.List;
import java.util.Objects;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A host's context and viewport, as a backend sees a window. What an owner would do to the context is left to the host. */
final class LentContext implements SurfaceHost, HostContext {
    private static final String NOT_VULKAN = "a GL context has no Vulkan surface";

    private final ToLongFunction<String> functions;
    private @Nullable Guest guest;

    LentContext(ToLongFunction<String> functions) {
        this.functions = functions;
    }

    Guest guest() {
        return Objects.requireNonNull(guest, "the backend cannot work in a host's context");
    }

    @Override
    public void admit(Guest admitted) {
        guest = admitted;
    }

    @Override
    public int pixelWidth() {
        return guest().width();
    }

    @Override
    public int pixelHeight() {
        return guest().height();
    }

    @Override
    public GlContext createGlContext(Request request) {
        return this;
    }

    @Override
    public List<String> vulkanExtensions() {
        throw new IllegalStateException(NOT_VULKAN);
    }

    @Override
    public long createVulkanSurface(long instance) {
        throw new IllegalStateException(NOT_VULKAN);
    }

    @Override
    public long functionAddress(String name) {
        return functions.applyAsLong(name);
    }

    @Override
    public void makeCurrent() {}

    @Override
    public void release() {}

    @Override
    public void setSwapInterval(int refreshes) {}

    @Override
    public void swapBuffers() {}

    @Override
    public void close() {}
}
