package dev.vestige.rhi.vk.internal.command;

import static org.lwjgl.system.MemoryUtil.memUTF8;
import static org.lwjgl.vulkan.EXTDebugUtils.vkCmdBeginDebugUtilsLabelEXT;
import static org.lwjgl.vulkan.EXTDebugUtils.vkCmdEndDebugUtilsLabelEXT;

import dev.vestige.rhi.vk.internal.queue.Frames;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkDebugUtilsLabelEXT;

/** Named ranges of commands, where the instance can show them to a debugger. */
final class Labels {
    private static final int MOST_BYTES_PER_CHAR = 3;

    private final Frames frames;
    private final boolean enabled;
    private final VkDebugUtilsLabelEXT range = VkDebugUtilsLabelEXT.create().sType$Default();
    private ByteBuffer text = BufferUtils.createByteBuffer(256);

    Labels(Frames frames) {
        this.frames = frames;
        enabled = frames.gpu().instance().hasLabels();
    }

    void push(String label) {
        if (!enabled) {
            return;
        }
        int most = MOST_BYTES_PER_CHAR * label.length() + 1;
        if (text.capacity() < most) {
            text = BufferUtils.createByteBuffer(most);
        }
        int length = memUTF8(label, true, text.clear());
        vkCmdBeginDebugUtilsLabelEXT(frames.commands(), range.pLabelName(text.limit(length)));
    }

    void pop() {
        if (enabled) {
            vkCmdEndDebugUtilsLabelEXT(frames.commands());
        }
    }
}
