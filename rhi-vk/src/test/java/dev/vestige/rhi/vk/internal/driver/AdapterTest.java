package dev.vestige.rhi.vk.internal.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_CPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_OTHER;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU;

import java.util.List;
import org.junit.jupiter.api.Test;

class AdapterTest {
    @Test
    void everyKindOfHardwareComesBeforeSoftware() {
        List<Integer> worstFirst = List.of(
                VK_PHYSICAL_DEVICE_TYPE_CPU,
                VK_PHYSICAL_DEVICE_TYPE_OTHER,
                VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU,
                VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU,
                VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU);

        assertThat(worstFirst.stream().map(Adapter::rank).toList()).isSorted().doesNotHaveDuplicates();
    }
}
