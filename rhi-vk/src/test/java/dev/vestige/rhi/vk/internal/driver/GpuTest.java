package dev.vestige.rhi.vk.internal.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_HOST_MEMORY;
import static org.lwjgl.vulkan.VK10.vkCmdFillBuffer;

import dev.vestige.rhi.device.DeviceLostException;
import dev.vestige.rhi.device.OutOfDeviceMemoryException;
import dev.vestige.rhi.device.Rule;
import dev.vestige.rhi.device.ValidationException;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.vk.internal.NeedsVulkan;
import dev.vestige.rhi.vk.internal.Parts;
import dev.vestige.rhi.vk.internal.resource.VulkanBuffer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@NeedsVulkan
class GpuTest {
    private final Parts parts = new Parts();

    @AfterEach
    void close() {
        parts.close();
    }

    @Test
    void aMissingBarrierIsThrownOnceByTheNextSubmitWithTheBuffersLabel() {
        VulkanBuffer buffer =
                parts.frames.adopt(new VulkanBuffer(parts.frames, parts.memory, BufferDescriptor.of("raced", 16)));
        vkCmdFillBuffer(parts.frames.commands(), buffer.handle(), 0, 16, 1);
        vkCmdFillBuffer(parts.frames.commands(), buffer.handle(), 0, 16, 2);

        assertThatThrownBy(parts.frames::submit)
                .isInstanceOf(ValidationException.class)
                .hasMessageContainingAll("WRITE-AFTER-WRITE", "raced", Rule.DRIVER_MESSAGE.name());
        parts.frames.submit();
    }

    @Test
    void aDriversLossIsThrownByEveryLaterCall() {
        assertThatThrownBy(() -> parts.gpu.check(VK_ERROR_DEVICE_LOST, "drawing"))
                .isInstanceOf(DeviceLostException.class);

        assertThatThrownBy(parts.frames::submit)
                .isInstanceOf(DeviceLostException.class)
                .hasMessage("drawing failed: the device was lost (VkResult -4)");
        assertThatThrownBy(() -> parts.frames.isDone(1)).isInstanceOf(DeviceLostException.class);
    }

    @Test
    void aLackOfMemoryLosesTheDeviceOnlyIfCommandsGoWithIt() {
        assertThatThrownBy(() -> parts.gpu.check(VK_ERROR_OUT_OF_HOST_MEMORY, "making a sampler"))
                .isInstanceOf(OutOfDeviceMemoryException.class);
        assertThat(parts.gpu.isLost()).isFalse();

        assertThatThrownBy(() -> parts.gpu.checkVital(VK_ERROR_OUT_OF_HOST_MEMORY, "submitting"))
                .isInstanceOf(DeviceLostException.class);
    }
}
