package dev.vestige.rhi.vk.internal.resource;

import dev.vestige.rhi.resource.BindGroupLayout;
import dev.vestige.rhi.vk.internal.driver.Gpu;
import java.util.HashMap;
import java.util.Map;

/** One {@link SetLayout} for each distinct layout that a device has seen. */
public final class SetLayouts implements AutoCloseable {
    private final Gpu gpu;
    private final Map<BindGroupLayout, SetLayout> layouts = new HashMap<>();

    public SetLayouts(Gpu gpu) {
        this.gpu = gpu;
    }

    public SetLayout of(BindGroupLayout layout) {
        return layouts.computeIfAbsent(layout, key -> new SetLayout(gpu, key));
    }

    @Override
    public void close() {
        layouts.values().forEach(SetLayout::destroy);
    }
}
