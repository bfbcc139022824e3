package dev.vestige.rhi.vk.internal.pipeline;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_SHADER_MODULE;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static org.lwjgl.vulkan.VK10.vkCreateShaderModule;
import static org.lwjgl.vulkan.VK10.vkDestroyShaderModule;

import dev.vestige.rhi.shader.Spirv;
import dev.vestige.rhi.vk.internal.driver.Gpu;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;

/** A {@code VkShaderModule}, which is needed only while its pipeline is made. */
final class ShaderModule implements AutoCloseable {
    private final Gpu gpu;
    private final Spirv shader;
    private final long handle;

    ShaderModule(Gpu gpu, Spirv shader) {
        this.gpu = gpu;
        this.shader = shader;
        int[] words = shader.words();
        ByteBuffer code = memAlloc(words.length * Integer.BYTES);
        try (MemoryStack stack = stackPush()) {
            code.asIntBuffer().put(words);
            VkShaderModuleCreateInfo info =
                    VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(code);
            long[] created = {0};
            gpu.check(
                    vkCreateShaderModule(gpu.device(), info, null, created), "loading shader '" + shader.name() + "'");
            handle = created[0];
        } finally {
            memFree(code);
        }
        gpu.name(VK_OBJECT_TYPE_SHADER_MODULE, handle, shader.name());
    }

    static int stageBit(Spirv shader) {
        return switch (shader.stage()) {
            case VERTEX -> VK_SHADER_STAGE_VERTEX_BIT;
            case FRAGMENT -> VK_SHADER_STAGE_FRAGMENT_BIT;
            case COMPUTE -> VK_SHADER_STAGE_COMPUTE_BIT;
        };
    }

    void describe(VkPipelineShaderStageCreateInfo stage, MemoryStack stack) {
        stage.sType$Default().stage(stageBit(shader)).module(handle).pName(stack.ASCII("main"));
    }

    @Override
    public void close() {
        vkDestroyShaderModule(gpu.device(), handle, null);
    }
}
