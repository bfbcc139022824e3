package dev.vestige.rhi.vk.internal;

import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.vkDeviceWaitIdle;

import dev.vestige.rhi.device.Validation;
import dev.vestige.rhi.vk.internal.driver.Adapter;
import dev.vestige.rhi.vk.internal.driver.Gpu;
import dev.vestige.rhi.vk.internal.driver.Instance;
import dev.vestige.rhi.vk.internal.queue.Frames;
import dev.vestige.rhi.vk.internal.resource.Memory;
import java.util.List;

/** The lower parts of a device under the validation layer, for tests that call Vulkan themselves. */
public final class Parts implements AutoCloseable {
    public final Instance instance = new Instance(Validation.FULL, List.of());
    public final Gpu gpu = new Gpu(instance, Adapter.choose(instance, VK_NULL_HANDLE), List.of());
    public final Frames frames = new Frames(gpu);
    public final Memory memory = new Memory(frames);

    @Override
    public void close() {
        vkDeviceWaitIdle(gpu.device());
        frames.destroyResources();
        memory.close();
        frames.close();
        gpu.close();
        instance.close();
        instance.throwErrors();
    }
}
