package dev.vestige.pipeline.internal.run;

import dev.vestige.pipeline.internal.warm.Trial;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.resource.Resource;
import dev.vestige.rhi.resource.Sampler;
import dev.vestige.rhi.resource.SamplerDescriptor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The pipelines and samplers of one renderer, each made once. */
public final class DeviceCache implements AutoCloseable {
    private final Device device;
    private final Map<String, List<Entry>> byLabel = new HashMap<>();

    private @Nullable Trial trial;

    private record Entry(Object descriptor, Resource resource) {}

    public DeviceCache(Device device) {
        this.device = device;
    }

    public Device device() {
        return device;
    }

    /** The warm-up whose step this frame is, or null. */
    public @Nullable Trial trial() {
        return trial;
    }

    public void setTrial(@Nullable Trial value) {
        trial = value;
    }

    /** What a warm-up supposes in this frame, or null. */
    public @Nullable Object supposition() {
        return trial == null ? null : trial.supposition();
    }

    public RenderPipeline pipeline(RenderPipelineDescriptor descriptor) {
        Resource found = find(descriptor.label(), descriptor);
        return (RenderPipeline)
                (found != null ? found : keep(descriptor.label(), descriptor, device.createRenderPipeline(descriptor)));
    }

    public Sampler sampler(SamplerDescriptor descriptor) {
        Resource found = find(descriptor.label(), descriptor);
        return (Sampler)
                (found != null ? found : keep(descriptor.label(), descriptor, device.createSampler(descriptor)));
    }

    /** Looks by label first, since comparing whole descriptors is slow and the first frame need not do it at all. */
    private @Nullable Resource find(String label, Object descriptor) {
        for (Entry entry : byLabel.getOrDefault(label, List.of())) {
            if (Objects.equals(entry.descriptor(), descriptor)) {
                return entry.resource();
            }
        }
        return null;
    }

    private Resource keep(String label, Object descriptor, Resource resource) {
        List<Entry> entries = byLabel.getOrDefault(label, new ArrayList<>());
        entries.add(new Entry(descriptor, resource));
        byLabel.put(label, entries);
        return resource;
    }

    @Override
    public void close() {
        for (List<Entry> entries : byLabel.values()) {
            for (Entry entry : entries) {
                entry.resource().close();
            }
        }
        byLabel.clear();
    }
}
