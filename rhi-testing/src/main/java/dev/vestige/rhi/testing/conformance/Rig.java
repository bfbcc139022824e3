package dev.vestige.rhi.testing.conformance;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.resource.Resource;
import dev.vestige.rhi.testing.junit.TestDevices;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the cases of one run share: the device, and the pipelines, which are slow to make. */
final class Rig {
    private final DeviceOptions options;
    private final Map<RenderPipelineDescriptor, RenderPipeline> pipelines = new HashMap<>();
    private final Deque<Resource> ownedByCase = new ArrayDeque<>();
    private @Nullable Device device;

    Rig(DeviceOptions options) {
        this.options = options;
    }

    DeviceOptions options() {
        return options;
    }

    Device device() {
        if (device == null) {
            device = TestDevices.open(options);
        }
        return device;
    }

    RenderPipeline pipeline(RenderPipelineDescriptor descriptor) {
        return pipelines.computeIfAbsent(descriptor, device()::createRenderPipeline);
    }

    <T extends Resource> T own(T resource) {
        ownedByCase.push(resource);
        return resource;
    }

    /** Closes the case's resources, and throws what the driver has said of its commands. */
    void finishCase() {
        closeOwned();
        if (device != null) {
            device.waitIdle();
        }
    }

    /** Closes the device; the next call of {@link #device} opens another. */
    void close() {
        try (Device closing = device) {
            if (closing != null) {
                closeOwned();
                pipelines.values().forEach(Resource::close);
            }
        } finally {
            device = null;
            ownedByCase.clear();
            pipelines.clear();
        }
    }

    private void closeOwned() {
        while (!ownedByCase.isEmpty()) {
            ownedByCase.pop().close();
        }
    }
}
