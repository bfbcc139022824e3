package dev.vestige.integration.rhi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.vestige.rhi.device.Capability;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.device.Validation;
import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.testing.junit.OnEachBackend;
import dev.vestige.rhi.testing.junit.TestDevices;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Events;

class OnEachBackendTest {
    private static final List<Device> SEEN = new ArrayList<>();

    private final List<String> backends = TestDevices.backends();

    @BeforeEach
    void forget() {
        SEEN.clear();
    }

    @Test
    void runsOnEveryBackendAndSharesItsDevice() {
        run(Passing.class)
                .assertStatistics(tests -> tests.succeeded(2L * backends.size()).failed(0));
        assertThat(SEEN.stream().distinct().map(device -> device.info().backend()))
                .containsExactlyElementsOf(backends);
        assertThat(SEEN).allSatisfy(device -> assertThatThrownBy(device::submit).hasMessageContaining("closed"));
    }

    @Test
    void failsATestThatLeavesAPassOpenAndGivesTheNextANewDevice() {
        run(Untidy.class)
                .assertStatistics(tests -> tests.failed(backends.size()).succeeded(backends.size()));
        assertThat(SEEN).hasSize(2 * backends.size()).doesNotHaveDuplicates();
    }

    @OnEachBackend(validation = Validation.PORTABLE, without = Capability.FRAMEBUFFER_FETCH)
    void opensTheDeviceAsTheAnnotationAsks(Device device) {
        assertThat(device.capabilities().has(Capability.FRAMEBUFFER_FETCH)).isFalse();
        assertThat(device.capabilities().limit(Limit.SAMPLERS)).isEqualTo(Limit.SAMPLERS.floor());
    }

    @Test
    void thePropertyNarrowsTheBackendsAndMustNameRealOnes() {
        String before = System.getProperty("vestige.backends", "");
        try {
            System.setProperty("vestige.backends", backends.get(0));
            assertThat(TestDevices.backends()).containsExactly(backends.get(0));
            System.setProperty("vestige.backends", "metal");
            assertThatThrownBy(TestDevices::backends).hasMessageContaining("'metal'");
        } finally {
            System.setProperty("vestige.backends", before);
        }
    }

    private static Events run(Class<?> tests) {
        return EngineTestKit.engine("junit-jupiter")
                .selectors(selectClass(tests))
                .execute()
                .testEvents();
    }

    static class Passing {
        @OnEachBackend
        void first(Device device) {
            SEEN.add(device);
        }

        @OnEachBackend
        void second(Device device) {
            SEEN.add(device);
        }
    }

    @TestMethodOrder(MethodOrderer.MethodName.class)
    static class Untidy {
        @OnEachBackend
        void first(Device device) {
            SEEN.add(device);
            Attachment target = Attachment.of(new Canvas(device).target(Format.RGBA8), Load.CLEAR, Store.KEEP);
            device.commands()
                    .beginPass(device.createRenderPass(RenderPassDescriptor.of("open", target)), new ClearValues());
        }

        @OnEachBackend
        void second(Device device) {
            SEEN.add(device);
        }
    }
}
