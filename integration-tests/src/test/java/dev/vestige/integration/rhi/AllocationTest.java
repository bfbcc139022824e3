package dev.vestige.integration.rhi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.Validation;
import dev.vestige.rhi.testing.junit.OnEachBackend;

class AllocationTest {
    @OnEachBackend(validation = Validation.ESSENTIAL)
    void recordingAndSubmittingAllocateNothing(Device device) {
        assertThat(SteadyFrames.bytesAllocated(device)).isZero();
    }
}
