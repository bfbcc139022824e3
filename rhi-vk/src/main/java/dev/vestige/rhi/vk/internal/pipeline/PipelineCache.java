package dev.vestige.rhi.vk.internal.pipeline;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.VK_UUID_SIZE;
import static org.lwjgl.vulkan.VK10.vkCreatePipelineCache;
import static org.lwjgl.vulkan.VK10.vkDestroyPipelineCache;
import static org.lwjgl.vulkan.VK10.vkGetPipelineCacheData;

import dev.vestige.rhi.shader.ShaderCache;
import dev.vestige.rhi.vk.internal.driver.Gpu;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Pointer;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPipelineCacheCreateInfo;

/**
 * The driver's compiled pipelines, kept between runs as one entry of the shader cache. That checks the entry's bytes, which
 * drivers do not all do, and keeps other users out.
 */
final class PipelineCache implements AutoCloseable {
    /** A driver's cache only grows, so one that has passed this size starts again. */
    static final int MOST_BYTES = 32 << 20;

    private final Gpu gpu;
    private final ShaderCache store;
    private final String key;
    private final int mostBytes;
    private final byte[] loaded;
    private final long handle;

    PipelineCache(Gpu gpu, ShaderCache store, int mostBytes) {
        this.gpu = gpu;
        this.store = store;
        this.mostBytes = mostBytes;
        key = keyOf(gpu.adapter().properties());
        loaded = Objects.requireNonNullElse(store.get(key), new byte[0]);
        long[] created = {0};
        if (create(loaded, created) != VK_SUCCESS) {
            gpu.check(create(new byte[0], created), "making the pipeline cache");
        }
        handle = created[0];
    }

    static String keyOf(VkPhysicalDeviceProperties gpu) {
        byte[] uuid = new byte[VK_UUID_SIZE];
        gpu.pipelineCacheUUID().get(uuid);
        return "VkPipelineCache " + gpu.vendorID() + " " + gpu.deviceID() + " " + gpu.driverVersion() + " "
                + Pointer.POINTER_SIZE + " " + HexFormat.of().formatHex(uuid);
    }

    private int create(byte[] data, long[] created) {
        ByteBuffer copy = memAlloc(data.length).put(0, data);
        try (MemoryStack stack = stackPush()) {
            VkPipelineCacheCreateInfo info = VkPipelineCacheCreateInfo.calloc(stack)
                    .sType$Default()
                    .pInitialData(data.length == 0 ? null : copy);
            return vkCreatePipelineCache(gpu.device(), info, null, created);
        } finally {
            memFree(copy);
        }
    }

    long handle() {
        return handle;
    }

    private void save() {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer size = stack.callocPointer(1);
            if (vkGetPipelineCacheData(gpu.device(), handle, size, null) != VK_SUCCESS) {
                return;
            }
            if (size.get(0) > mostBytes) {
                store.put(key, new byte[0]);
                return;
            }
            ByteBuffer data = memAlloc((int) size.get(0));
            try {
                if (vkGetPipelineCacheData(gpu.device(), handle, size, data) == VK_SUCCESS) {
                    byte[] bytes = new byte[(int) size.get(0)];
                    data.get(0, bytes);
                    if (!Arrays.equals(bytes, loaded)) {
                        store.put(key, bytes);
                    }
                }
            } finally {
                memFree(data);
            }
        }
    }

    @Override
    public void close() {
        if (!gpu.isLost()) {
            save();
        }
        vkDestroyPipelineCache(gpu.device(), handle, null);
    }
}
