package dev.vestige.rhi.gl.core.internal.device;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_GUILTY_CONTEXT_RESET;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_OUT_OF_MEMORY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceLostException;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.device.OutOfDeviceMemoryException;
import dev.vestige.rhi.device.Validation;
import dev.vestige.rhi.device.ValidationException;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class FaultTest {
    private static final int INVALID_OPERATION = 0x502;
    private static final int CONTEXT_LOST = 0x507;
    private static final BufferDescriptor VERTICES = BufferDescriptor.of("vertices", 64);

    private final FakeDriver driver = new FakeDriver();
    private final Device device = driver.open(DeviceOptions.DEFAULT.withValidation(Validation.FULL));

    @AfterEach
    void close() {
        device.close();
    }

    @Test
    void aRefusedAllocationIsNamedAndDeletedAndLeavesTheDeviceUsable() {
        driver.failOnce("bufferData", GL_OUT_OF_MEMORY);

        assertThatThrownBy(() -> device.createBuffer(VERTICES))
                .isInstanceOf(OutOfDeviceMemoryException.class)
                .hasMessageContaining("'vertices' of 64 bytes");
        assertThat(driver.calls).contains("deleteBuffer[1]");
        device.createBuffer(VERTICES);
        device.submit();
    }

    @Test
    void anEarlierErrorIsKeptForTheSubmitRatherThanBlamedOnAnAllocation() {
        failAWrite(INVALID_OPERATION);
        device.createBuffer(VERTICES);

        assertThatThrownBy(device::submit)
                .isInstanceOf(ValidationException.class)
                .hasMessageContaining("0x502");
        device.submit();
    }

    @Test
    void runningOutOfMemoryInACommandIsThrownOnceByTheSubmit() {
        failAWrite(GL_OUT_OF_MEMORY);

        assertThatThrownBy(device::submit).isInstanceOf(OutOfDeviceMemoryException.class);
        device.submit();
    }

    @Test
    void aResetLosesTheDeviceAndNothingMoreReachesTheDriver() {
        Buffer buffer = device.createBuffer(VERTICES);
        driver.resetStatus = GL_GUILTY_CONTEXT_RESET;

        assertThatThrownBy(device::submit)
                .isInstanceOf(DeviceLostException.class)
                .hasMessageContaining("reset");
        // A driver says no more once the reset is over.
        driver.resetStatus = 0;
        driver.calls.clear();
        assertThatThrownBy(() -> device.createBuffer(VERTICES)).isInstanceOf(DeviceLostException.class);
        buffer.close();
        assertThat(driver.calls).isEmpty();
    }

    @Test
    void anAllocationThatAResetRefusesIsALoss() {
        driver.failOnce("bufferData", CONTEXT_LOST);
        driver.resetStatus = GL_GUILTY_CONTEXT_RESET;

        assertThatThrownBy(() -> device.createBuffer(VERTICES)).isInstanceOf(DeviceLostException.class);
    }

    private void failAWrite(int error) {
        Buffer buffer = device.createBuffer(VERTICES);
        driver.failOnce("bufferSubData", error);
        device.commands().writeBuffer(buffer, 0, ByteBuffer.allocateDirect(4));
    }
}
