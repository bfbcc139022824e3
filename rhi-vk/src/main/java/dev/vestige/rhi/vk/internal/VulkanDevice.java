package dev.vestige.rhi.vk.internal;

import static org.lwjgl.vulkan.KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.vkDeviceWaitIdle;

import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Counter;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceInfo;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.device.Timestamp;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.pipeline.ComputePipeline;
import dev.vestige.rhi.pipeline.ComputePipelineDescriptor;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.BindGroupDescriptor;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.Sampler;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.shader.ShaderCache;
import dev.vestige.rhi.surface.Surface;
import dev.vestige.rhi.surface.SurfaceHost;
import dev.vestige.rhi.vk.internal.command.Barriers;
import dev.vestige.rhi.vk.internal.command.Staging;
import dev.vestige.rhi.vk.internal.command.VulkanCommands;
import dev.vestige.rhi.vk.internal.command.VulkanTimestamp;
import dev.vestige.rhi.vk.internal.driver.Adapter;
import dev.vestige.rhi.vk.internal.driver.AdapterCapabilities;
import dev.vestige.rhi.vk.internal.driver.Gpu;
import dev.vestige.rhi.vk.internal.driver.Instance;
import dev.vestige.rhi.vk.internal.pass.VulkanRenderPass;
import dev.vestige.rhi.vk.internal.pipeline.Pipelines;
import dev.vestige.rhi.vk.internal.queue.Frames;
import dev.vestige.rhi.vk.internal.resource.Memory;
import dev.vestige.rhi.vk.internal.resource.SetLayouts;
import dev.vestige.rhi.vk.internal.resource.VulkanBindGroup;
import dev.vestige.rhi.vk.internal.resource.VulkanBuffer;
import dev.vestige.rhi.vk.internal.resource.VulkanSampler;
import dev.vestige.rhi.vk.internal.resource.VulkanTexture;
import dev.vestige.rhi.vk.internal.surface.NativeSurface;
import dev.vestige.rhi.vk.internal.surface.VulkanSurface;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** A device on Vulkan. It makes its parts in order, and destroys them in reverse, even if it fails half way. */
final class VulkanDevice implements Device {
    private final Deque<Runnable> teardown = new ArrayDeque<>();
    private final Gpu gpu;
    private final DeviceInfo info;
    private final Capabilities capabilities;
    private final Frames frames;
    private final Memory memory;
    private final SetLayouts setLayouts;
    private final Pipelines pipelines;
    private final Barriers barriers;
    private final Commands commands;
    private final Optional<Surface> surface;

    VulkanDevice(DeviceOptions options) {
        SurfaceHost host = options.host();
        try {
            Instance instance = new Instance(options.validation(), host == null ? List.of() : host.vulkanExtensions());
            teardown.push(instance::close);
            NativeSurface window = host == null ? null : new NativeSurface(instance, host);
            if (window != null) {
                teardown.push(window::close);
            }
            Adapter adapter = Adapter.choose(instance, window == null ? VK_NULL_HANDLE : window.handle());
            info = adapter.info(VulkanBackend.NAME);
            capabilities = AdapterCapabilities.of(adapter, options.hidden());
            gpu = new Gpu(instance, adapter, window == null ? List.of() : List.of(VK_KHR_SWAPCHAIN_EXTENSION_NAME));
            teardown.push(gpu::close);
            frames = new Frames(gpu);
            teardown.push(frames::close);
            memory = new Memory(frames);
            teardown.push(memory::close);
            setLayouts = new SetLayouts(gpu);
            teardown.push(setLayouts::close);
            pipelines = new Pipelines(frames, setLayouts, ShaderCache.ofUser());
            teardown.push(pipelines::close);
            Staging staging = new Staging(frames, memory);
            teardown.push(staging::close);
            frames.afterRetiring(staging::trim);
            teardown.push(frames::destroyResources);
            barriers = new Barriers(frames);
            commands = new VulkanCommands(frames, memory, staging, barriers);
            if (host == null || window == null) {
                surface = Optional.empty();
            } else {
                VulkanSurface shown = new VulkanSurface(frames, barriers, host, window);
                teardown.push(shown::close);
                surface = Optional.of(shown);
            }
        } catch (RuntimeException | LinkageError e) {
            teardown.forEach(Runnable::run);
            throw e;
        }
    }

    @Override
    public DeviceInfo info() {
        return info;
    }

    @Override
    public Capabilities capabilities() {
        return capabilities;
    }

    @Override
    public Buffer createBuffer(BufferDescriptor descriptor) {
        return frames.adopt(new VulkanBuffer(frames, memory, descriptor));
    }

    @Override
    public Texture createTexture(TextureDescriptor descriptor) {
        VulkanTexture texture = frames.adopt(new VulkanTexture(frames, memory, descriptor));
        barriers.initialise(texture);
        return texture;
    }

    @Override
    public Sampler createSampler(SamplerDescriptor descriptor) {
        return frames.adopt(new VulkanSampler(frames, descriptor));
    }

    @Override
    public BindGroup createBindGroup(BindGroupDescriptor descriptor) {
        return frames.adopt(new VulkanBindGroup(frames, setLayouts, descriptor));
    }

    @Override
    public RenderPass createRenderPass(RenderPassDescriptor descriptor) {
        return frames.adopt(new VulkanRenderPass(frames, descriptor, this::createTexture));
    }

    @Override
    public RenderPipeline createRenderPipeline(RenderPipelineDescriptor descriptor) {
        return frames.adopt(pipelines.create(descriptor));
    }

    @Override
    public ComputePipeline createComputePipeline(ComputePipelineDescriptor descriptor) {
        return frames.adopt(pipelines.create(descriptor));
    }

    @Override
    public Timestamp createTimestamp(String label) {
        return frames.adopt(new VulkanTimestamp(frames, label));
    }

    @Override
    public Commands commands() {
        return commands;
    }

    @Override
    public void submit() {
        frames.submit();
    }

    @Override
    public void waitIdle() {
        frames.submit();
        frames.awaitSubmitted();
        frames.report();
    }

    @Override
    public Optional<Surface> surface() {
        return surface;
    }

    /** There is no cache of driver state here, and the layers above count all else. */
    @Override
    public long count(Counter counter) {
        return 0;
    }

    @Override
    public void simulateLoss() {
        gpu.lose("the loss of the device was simulated");
    }

    @Override
    public void close() {
        if (teardown.isEmpty()) {
            return;
        }
        // Waiting on a lost device fails, but only after its work has stopped, which is all that matters here.
        vkDeviceWaitIdle(gpu.device());
        teardown.forEach(Runnable::run);
        teardown.clear();
        gpu.instance().throwErrors();
    }
}
