/** The Vulkan backend, {@code vk}. It is only a service: programs reach it through {@code Rhi.open}. */
module dev.vestige.rhi.vk {
    requires static org.jspecify;
    requires dev.vestige.rhi;
    requires dev.vestige.rhi.shader;
    requires org.lwjgl;
    requires org.lwjgl.vma;
    requires org.lwjgl.vulkan;
    requires org.slf4j;

    provides dev.vestige.rhi.spi.Backend with
            dev.vestige.rhi.vk.internal.VulkanBackend;
}
