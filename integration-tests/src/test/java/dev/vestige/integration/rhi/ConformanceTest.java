package dev.vestige.integration.rhi;

import dev.vestige.rhi.device.Capability;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.testing.conformance.Conformance;
import dev.vestige.rhi.testing.junit.TestDevices;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

class ConformanceTest {
    @TestFactory
    Stream<DynamicNode> asTheDriverIs() {
        return onEachBackend(DeviceOptions.DEFAULT);
    }

    @TestFactory
    Stream<DynamicNode> withFetchHidden() {
        return onEachBackend(DeviceOptions.DEFAULT.without(Capability.FRAMEBUFFER_FETCH, Capability.DEPTH_FETCH));
    }

    private static Stream<DynamicNode> onEachBackend(DeviceOptions options) {
        return TestDevices.backends().stream()
                .map(backend ->
                        DynamicContainer.dynamicContainer(backend, Conformance.cases(options.withBackend(backend))));
    }
}
