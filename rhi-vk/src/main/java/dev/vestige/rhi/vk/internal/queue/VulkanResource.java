package dev.vestige.rhi.vk.internal.queue;

import dev.vestige.rhi.resource.Resource;
import dev.vestige.rhi.vk.internal.driver.Gpu;

/** A resource whose Vulkan objects stay until the commands that were recorded before it was closed have run. */
public abstract class VulkanResource implements Resource {
    protected final Gpu gpu;
    protected final Frames frames;
    private final String label;

    protected VulkanResource(Frames frames, String label) {
        this.frames = frames;
        this.label = label;
        gpu = frames.gpu();
        gpu.checkAlive();
    }

    @Override
    public final String label() {
        return label;
    }

    @Override
    public void close() {
        frames.release(this);
    }

    /** Destroys the Vulkan objects, which the GPU no longer uses. */
    protected abstract void destroy();
}
