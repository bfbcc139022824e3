package dev.vestige.rhi.vk.internal.resource;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static org.lwjgl.vulkan.VK10.vkAllocateDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorSetLayout;

import dev.vestige.rhi.resource.BindGroupLayout;
import dev.vestige.rhi.resource.BindingType;
import dev.vestige.rhi.vk.internal.driver.Gpu;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;

/** A descriptor set layout, and the sets of that layout. A set that is given back is handed out again. */
public final class SetLayout {
    private static final int SETS_PER_POOL = 32;

    private final Gpu gpu;
    private final List<BindingType> types;
    private final long handle;
    private final List<Long> pools = new ArrayList<>();
    private final Deque<Long> spare = new ArrayDeque<>();

    SetLayout(Gpu gpu, BindGroupLayout layout) {
        this.gpu = gpu;
        types = layout.types();
        try (MemoryStack stack = stackPush()) {
            VkDescriptorSetLayoutBinding.Buffer bindings = VkDescriptorSetLayoutBinding.calloc(types.size(), stack);
            for (int i = 0; i < types.size(); i++) {
                bindings.get(i)
                        .binding(i)
                        .descriptorType(descriptorType(types.get(i)))
                        .descriptorCount(1)
                        .stageFlags(stages(types.get(i)));
            }
            VkDescriptorSetLayoutCreateInfo info = VkDescriptorSetLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pBindings(bindings);
            long[] created = {0};
            gpu.check(vkCreateDescriptorSetLayout(gpu.device(), info, null, created), "making a bind group layout");
            handle = created[0];
        }
    }

    static int descriptorType(BindingType type) {
        return switch (type) {
            case UNIFORM_BUFFER -> VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
            case DYNAMIC_UNIFORM_BUFFER -> VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC;
            case STORAGE_BUFFER -> VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
            case SAMPLED_TEXTURE -> VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
            case STORAGE_TEXTURE -> VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
            case INPUT_ATTACHMENT -> VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT;
        };
    }

    private static int stages(BindingType type) {
        return switch (type) {
            case UNIFORM_BUFFER, DYNAMIC_UNIFORM_BUFFER, SAMPLED_TEXTURE ->
                VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT | VK_SHADER_STAGE_COMPUTE_BIT;
            case STORAGE_BUFFER -> VK_SHADER_STAGE_FRAGMENT_BIT | VK_SHADER_STAGE_COMPUTE_BIT;
            case STORAGE_TEXTURE -> VK_SHADER_STAGE_COMPUTE_BIT;
            case INPUT_ATTACHMENT -> VK_SHADER_STAGE_FRAGMENT_BIT;
        };
    }

    public long handle() {
        return handle;
    }

    long take() {
        if (spare.isEmpty()) {
            addPool();
        }
        return spare.pop();
    }

    void giveBack(long set) {
        spare.push(set);
    }

    private void addPool() {
        try (MemoryStack stack = stackPush()) {
            VkDescriptorPoolSize.Buffer sizes = VkDescriptorPoolSize.calloc(types.size(), stack);
            for (int i = 0; i < types.size(); i++) {
                sizes.get(i).set(descriptorType(types.get(i)), SETS_PER_POOL);
            }
            VkDescriptorPoolCreateInfo poolInfo = VkDescriptorPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .maxSets(SETS_PER_POOL)
                    .pPoolSizes(sizes);
            long[] pool = {0};
            gpu.check(vkCreateDescriptorPool(gpu.device(), poolInfo, null, pool), "making room for bind groups");
            pools.add(pool[0]);
            long[] sets = new long[SETS_PER_POOL];
            Arrays.fill(sets, handle);
            VkDescriptorSetAllocateInfo all = VkDescriptorSetAllocateInfo.calloc(stack)
                    .sType$Default()
                    .descriptorPool(pool[0])
                    .pSetLayouts(stack.longs(sets));
            gpu.check(vkAllocateDescriptorSets(gpu.device(), all, sets), "making room for bind groups");
            for (long set : sets) {
                spare.push(set);
            }
        }
    }

    void destroy() {
        for (long pool : pools) {
            vkDestroyDescriptorPool(gpu.device(), pool, null);
        }
        vkDestroyDescriptorSetLayout(gpu.device(), handle, null);
    }
}
