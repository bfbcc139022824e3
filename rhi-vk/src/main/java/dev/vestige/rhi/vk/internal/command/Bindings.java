package dev.vestige.rhi.vk.internal.command;

import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.nvkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.nvkCmdPushConstants;

import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.vk.internal.pipeline.PipelineLayout;
import dev.vestige.rhi.vk.internal.resource.InputLayout;
import dev.vestige.rhi.vk.internal.resource.VulkanBindGroup;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * The bind groups and push constants that are set. Vulkan ties both to a pipeline layout and the RHI does not, so they are
 * sent just before a draw or dispatch, and again after the layout changes.
 */
final class Bindings {
    private static final int SETS = Limit.BIND_GROUPS.floor();
    private static final int ALL_SETS = (1 << SETS) - 1;
    private static final PipelineLayout NO_LAYOUT = new PipelineLayout(VK_NULL_HANDLE, 0, 0, 0);

    private final @Nullable VulkanBindGroup[] groups = new VulkanBindGroup[SETS];
    private final IntBuffer dynamicOffsets = BufferUtils.createIntBuffer(SETS);
    private final LongBuffer set = BufferUtils.createLongBuffer(1);
    private final ByteBuffer constants = BufferUtils.createByteBuffer(Limit.PUSH_CONSTANT_BYTES.floor());
    private final long constantsAddress = memAddress(constants);
    private PipelineLayout layout = NO_LAYOUT;
    private InputLayout inputs = InputLayout.READ_ONLY;
    private int unsentSets;
    private boolean unsentConstants;

    /** Starts a subpass with these inputs, or the time after a pass. */
    void restart(InputLayout inputs) {
        this.inputs = inputs;
        layout = NO_LAYOUT;
    }

    void setLayout(PipelineLayout next) {
        if (next.handle() != layout.handle()) {
            layout = next;
            unsentSets = ALL_SETS;
            unsentConstants = true;
        }
    }

    void setGroup(int index, VulkanBindGroup group, int dynamicOffset) {
        groups[index] = group;
        dynamicOffsets.put(index, dynamicOffset);
        unsentSets |= 1 << index;
    }

    void setConstants(ByteBuffer data) {
        // On Java 25, asking LWJGL for a buffer's address allocates.
        constants.put(0, data, data.position(), data.remaining());
        unsentConstants = true;
    }

    void send(VkCommandBuffer commands, int bindPoint) {
        for (int sets = unsentSets & layout.sets(); sets != 0; sets &= sets - 1) {
            int index = Integer.numberOfTrailingZeros(sets);
            VulkanBindGroup group = Objects.requireNonNull(groups[index]);
            set.put(0, group.handle(inputs));
            nvkCmdBindDescriptorSets(
                    commands,
                    bindPoint,
                    layout.handle(),
                    index,
                    1,
                    memAddress(set),
                    group.hasDynamicOffset() ? 1 : 0,
                    memAddress(dynamicOffsets, index));
        }
        if (unsentConstants && layout.pushStages() != 0) {
            nvkCmdPushConstants(
                    commands, layout.handle(), layout.pushStages(), 0, layout.pushBytes(), constantsAddress);
        }
        unsentSets = 0;
        unsentConstants = false;
    }
}
