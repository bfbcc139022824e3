package dev.vestige.rhi.testing.recording;

import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Counter;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceInfo;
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
import dev.vestige.rhi.resource.Resource;
import dev.vestige.rhi.resource.Sampler;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.surface.Surface;
import dev.vestige.rhi.surface.SurfaceHost;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The recording backend's device. */
final class Recorder implements Device {
    private static final DeviceInfo INFO =
            new DeviceInfo(RecordingBackend.NAME, "Recording device", "1", DeviceInfo.Kind.SOFTWARE);

    private final Capabilities capabilities;
    private final Optional<Surface> surface;
    private final Journal journal;
    private final Inventory inventory;
    private final RecorderCommands commands;

    Recorder(Capabilities capabilities, @Nullable SurfaceHost host, Journal journal, Inventory inventory) {
        this.capabilities = capabilities;
        this.journal = journal;
        this.inventory = inventory;
        commands = new RecorderCommands(journal, inventory);
        surface = Optional.ofNullable(host).map(Screen::new);
    }

    @Override
    public DeviceInfo info() {
        return INFO;
    }

    @Override
    public Capabilities capabilities() {
        return capabilities;
    }

    @Override
    public Buffer createBuffer(BufferDescriptor descriptor) {
        return keep(new Placeholder.OfBuffer(inventory, descriptor), descriptor.size());
    }

    @Override
    public Texture createTexture(TextureDescriptor descriptor) {
        return keep(new Placeholder.OfTexture(inventory, descriptor), descriptor.bytes());
    }

    @Override
    public Sampler createSampler(SamplerDescriptor descriptor) {
        return keep(new Placeholder.OfSampler(inventory, descriptor), 0);
    }

    @Override
    public BindGroup createBindGroup(BindGroupDescriptor descriptor) {
        return keep(new Placeholder.OfBindGroup(inventory, descriptor), 0);
    }

    @Override
    public RenderPass createRenderPass(RenderPassDescriptor descriptor) {
        return keep(new Placeholder.OfRenderPass(inventory, descriptor), 0);
    }

    @Override
    public RenderPipeline createRenderPipeline(RenderPipelineDescriptor descriptor) {
        return keep(new Placeholder.OfRenderPipeline(inventory, descriptor), 0);
    }

    @Override
    public ComputePipeline createComputePipeline(ComputePipelineDescriptor descriptor) {
        return keep(new Placeholder.OfComputePipeline(inventory, descriptor), 0);
    }

    @Override
    public Timestamp createTimestamp(String label) {
        return keep(new Placeholder.OfTimestamp(inventory, label), 0);
    }

    private <R extends Resource> R keep(R resource, long bytes) {
        inventory.add(resource, bytes);
        if (journal.recording) {
            journal.created.add(resource);
        }
        return resource;
    }

    @Override
    public Commands commands() {
        return commands;
    }

    @Override
    public void submit() {
        commands.forgetState();
    }

    @Override
    public void waitIdle() {
        submit();
    }

    @Override
    public Optional<Surface> surface() {
        return surface;
    }

    @Override
    public long count(Counter counter) {
        return 0;
    }

    @Override
    public void simulateLoss() {
        inventory.clear();
    }

    @Override
    public void close() {
        inventory.clear();
    }

    private final class Screen implements Surface {
        private final SurfaceHost host;

        Screen(SurfaceHost host) {
            this.host = host;
        }

        @Override
        public int width() {
            return host.pixelWidth();
        }

        @Override
        public int height() {
            return host.pixelHeight();
        }

        @Override
        public void setPacing(Pacing pacing) {
            // There is no display to wait for.
        }

        @Override
        public void present(Texture picture) {
            submit();
            if (journal.recording && width() > 0 && height() > 0) {
                journal.presented.add(picture);
            }
        }
    }
}
