package dev.vestige.rhi.vk.internal.pipeline;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vestige.rhi.Rhi;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.pipeline.ComputePipelineDescriptor;
import dev.vestige.rhi.pipeline.ShaderException;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.vk.internal.NeedsVulkan;
import org.junit.jupiter.api.Test;

@NeedsVulkan
class PipelinesTest {
    @Test
    void aWorkGroupBeyondTheDevicesLimitIsRefused() {
        ShaderSource wide = ShaderSource.of(
                "wide.comp", "#version 450\nlayout(local_size_x = 128, local_size_y = 128) in;\nvoid main() {}");

        try (Device device = Rhi.open("vk")) {
            assertThatThrownBy(() -> device.createComputePipeline(ComputePipelineDescriptor.of("wide", wide)))
                    .isInstanceOf(ShaderException.class)
                    .hasMessageContainingAll("'wide'", "[128, 128, 1]", "invocations");
        }
    }
}
