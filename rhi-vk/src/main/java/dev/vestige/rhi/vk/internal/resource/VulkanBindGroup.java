package dev.vestige.rhi.vk.internal.resource;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_DESCRIPTOR_SET;
import static org.lwjgl.vulkan.VK10.vkUpdateDescriptorSets;

import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.BindGroupDescriptor;
import dev.vestige.rhi.resource.BindGroupLayout;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.BindingType;
import dev.vestige.rhi.vk.internal.queue.Frames;
import dev.vestige.rhi.vk.internal.queue.VulkanResource;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** A descriptor set; with input attachments, one for each {@link InputLayout}. An empty group has none. */
public final class VulkanBindGroup extends VulkanResource implements BindGroup {
    private final BindGroupDescriptor descriptor;
    private final SetLayout layout;
    private final boolean dynamic;
    private long readOnly = VK_NULL_HANDLE;
    private long inPlace = VK_NULL_HANDLE;

    public VulkanBindGroup(Frames frames, SetLayouts layouts, BindGroupDescriptor descriptor) {
        super(frames, descriptor.label());
        this.descriptor = descriptor;
        BindGroupLayout shape = descriptor.layout();
        layout = layouts.of(shape);
        dynamic = shape.types().contains(BindingType.DYNAMIC_UNIFORM_BUFFER);
        try {
            if (!shape.types().isEmpty()) {
                readOnly = layout.take();
                write(readOnly, InputLayout.READ_ONLY);
            }
            if (shape.types().contains(BindingType.INPUT_ATTACHMENT)) {
                inPlace = layout.take();
                write(inPlace, InputLayout.IN_PLACE);
            }
        } catch (RuntimeException e) {
            destroy();
            throw e;
        }
    }

    private void write(long set, InputLayout inputs) {
        List<Binding> bindings = descriptor.bindings();
        try (MemoryStack stack = stackPush()) {
            VkWriteDescriptorSet.Buffer writes = VkWriteDescriptorSet.calloc(bindings.size(), stack);
            for (int i = 0; i < bindings.size(); i++) {
                Binding binding = bindings.get(i);
                VkWriteDescriptorSet write = writes.get(i)
                        .sType$Default()
                        .dstSet(set)
                        .dstBinding(i)
                        .descriptorCount(1)
                        .descriptorType(SetLayout.descriptorType(binding.type()));
                if (binding instanceof Binding.OfBuffer range) {
                    write.pBufferInfo(VkDescriptorBufferInfo.calloc(1, stack)
                            .buffer(((VulkanBuffer) range.buffer()).handle())
                            .offset(range.offset())
                            .range(range.size()));
                } else {
                    write.pImageInfo(describe((Binding.OfTexture) binding, inputs, stack));
                }
            }
            vkUpdateDescriptorSets(gpu.device(), writes, null);
        }
        gpu.name(VK_OBJECT_TYPE_DESCRIPTOR_SET, set, label());
    }

    private static VkDescriptorImageInfo.Buffer describe(
            Binding.OfTexture binding, InputLayout inputs, MemoryStack stack) {
        VulkanTexture texture = (VulkanTexture) binding.texture();
        VkDescriptorImageInfo.Buffer image = VkDescriptorImageInfo.calloc(1, stack)
                .imageLayout(
                        binding.type() == BindingType.INPUT_ATTACHMENT
                                ? inputs.forFormat(texture.descriptor().format())
                                : texture.restingLayout());
        if (binding.sampler() instanceof VulkanSampler sampler) {
            return image.sampler(sampler.handle())
                    .imageView(texture.shaderView(texture.descriptor().mipLevels()));
        }
        return image.imageView(texture.shaderView(1));
    }

    @Override
    public BindGroupDescriptor descriptor() {
        return descriptor;
    }

    /** The descriptor set for a subpass whose inputs have this layout. */
    public long handle(InputLayout inputs) {
        return inputs == InputLayout.IN_PLACE && inPlace != VK_NULL_HANDLE ? inPlace : readOnly;
    }

    public boolean hasDynamicOffset() {
        return dynamic;
    }

    @Override
    protected void destroy() {
        if (readOnly != VK_NULL_HANDLE) {
            layout.giveBack(readOnly);
        }
        if (inPlace != VK_NULL_HANDLE) {
            layout.giveBack(inPlace);
        }
    }
}
