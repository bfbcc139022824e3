package dev.vestige.rhi.vk.internal.resource;

import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_DEPTH_STENCIL_READ_ONLY_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_GENERAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;

import dev.vestige.rhi.pass.Subpass;
import dev.vestige.rhi.resource.Format;
import java.util.Collections;

/** The image layout of a subpass's inputs, on which the subpass and the descriptor that it reads through must agree. */
public enum InputLayout {
    /** The subpass draws to none of its colour inputs. */
    READ_ONLY,
    /** It draws to some colour that it also reads, which only the general layout allows. */
    IN_PLACE;

    public static InputLayout of(Subpass subpass) {
        return Collections.disjoint(subpass.inputs(), subpass.colors()) ? READ_ONLY : IN_PLACE;
    }

    /** The {@code VkImageLayout} of an input with this format. */
    public int forFormat(Format format) {
        if (format.hasDepth()) {
            return VK_IMAGE_LAYOUT_DEPTH_STENCIL_READ_ONLY_OPTIMAL;
        }
        return this == IN_PLACE ? VK_IMAGE_LAYOUT_GENERAL : VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
    }
}
