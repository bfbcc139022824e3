package dev.vestige.rhi.gl.core.internal.driver;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_COLOR_ATTACHMENT0;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_COLOR_BUFFER_BIT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_COMPRESSED_RGBA8_ETC2_EAC;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_COMPRESSED_RGBA_ASTC_4X4;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_COMPRESSED_RGBA_BPTC_UNORM;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_COMPRESSED_SRGB8_ALPHA8_ASTC_4X4;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_COMPRESSED_SRGB8_ALPHA8_ETC2_EAC;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_COMPRESSED_SRGB_ALPHA_BPTC_UNORM;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DEPTH24_STENCIL8;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DEPTH_ATTACHMENT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DEPTH_BUFFER_BIT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DEPTH_COMPONENT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DEPTH_COMPONENT16;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DEPTH_COMPONENT32F;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DEPTH_STENCIL;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DEPTH_STENCIL_ATTACHMENT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_FLOAT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_HALF_FLOAT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_R11F_G11F_B10F;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_R16F;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_R32F;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_R32UI;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_R8;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_RED;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_RED_INTEGER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_RG;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_RG16F;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_RG32F;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_RG8;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_RGB;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_RGB10_A2;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_RGBA;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_RGBA16F;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_RGBA32F;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_RGBA8;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_SRGB8_ALPHA8;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_STENCIL_BUFFER_BIT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_UNSIGNED_BYTE;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_UNSIGNED_INT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_UNSIGNED_INT_10F_11F_11F_REV;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_UNSIGNED_INT_24_8;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_UNSIGNED_INT_2_10_10_10_REV;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_UNSIGNED_SHORT;

import dev.vestige.rhi.resource.Format;

/**
 * A texture format in GL's terms.
 *
 * @param internalFormat how the texture stores it
 * @param layout the channels of a texel in memory
 * @param type how memory stores those
 */
public record GlFormat(int internalFormat, int layout, int type) {
    public static GlFormat of(Format format) {
        return switch (format) {
            case R8 -> new GlFormat(GL_R8, GL_RED, GL_UNSIGNED_BYTE);
            case RG8 -> new GlFormat(GL_RG8, GL_RG, GL_UNSIGNED_BYTE);
            case RGBA8 -> new GlFormat(GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE);
            case RGBA8_SRGB -> new GlFormat(GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE);
            case RGB10A2 -> new GlFormat(GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV);
            case RG11B10F -> new GlFormat(GL_R11F_G11F_B10F, GL_RGB, GL_UNSIGNED_INT_10F_11F_11F_REV);
            case R16F -> new GlFormat(GL_R16F, GL_RED, GL_HALF_FLOAT);
            case RG16F -> new GlFormat(GL_RG16F, GL_RG, GL_HALF_FLOAT);
            case RGBA16F -> new GlFormat(GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT);
            case R32F -> new GlFormat(GL_R32F, GL_RED, GL_FLOAT);
            case RG32F -> new GlFormat(GL_RG32F, GL_RG, GL_FLOAT);
            case RGBA32F -> new GlFormat(GL_RGBA32F, GL_RGBA, GL_FLOAT);
            case R32_UINT -> new GlFormat(GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT);
            case DEPTH16 -> new GlFormat(GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT);
            case DEPTH32F -> new GlFormat(GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT);
            case DEPTH24_STENCIL8 -> new GlFormat(GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8);
            case BC7 -> new GlFormat(GL_COMPRESSED_RGBA_BPTC_UNORM, GL_RGBA, GL_UNSIGNED_BYTE);
            case BC7_SRGB -> new GlFormat(GL_COMPRESSED_SRGB_ALPHA_BPTC_UNORM, GL_RGBA, GL_UNSIGNED_BYTE);
            case ASTC -> new GlFormat(GL_COMPRESSED_RGBA_ASTC_4X4, GL_RGBA, GL_UNSIGNED_BYTE);
            case ASTC_SRGB -> new GlFormat(GL_COMPRESSED_SRGB8_ALPHA8_ASTC_4X4, GL_RGBA, GL_UNSIGNED_BYTE);
            case ETC2 -> new GlFormat(GL_COMPRESSED_RGBA8_ETC2_EAC, GL_RGBA, GL_UNSIGNED_BYTE);
            case ETC2_SRGB -> new GlFormat(GL_COMPRESSED_SRGB8_ALPHA8_ETC2_EAC, GL_RGBA, GL_UNSIGNED_BYTE);
        };
    }

    public boolean isFloatColor() {
        return layout != GL_DEPTH_COMPONENT
                && (type == GL_FLOAT || type == GL_HALF_FLOAT || type == GL_UNSIGNED_INT_10F_11F_11F_REV);
    }

    /** Where a framebuffer takes it, given the draw buffer that a colour format would be. */
    public int attachmentPoint(int drawBuffer) {
        return switch (layout) {
            case GL_DEPTH_COMPONENT -> GL_DEPTH_ATTACHMENT;
            case GL_DEPTH_STENCIL -> GL_DEPTH_STENCIL_ATTACHMENT;
            default -> GL_COLOR_ATTACHMENT0 + drawBuffer;
        };
    }

    /** The buffers that a blit of it copies. */
    public int bufferBits() {
        return switch (layout) {
            case GL_DEPTH_COMPONENT -> GL_DEPTH_BUFFER_BIT;
            case GL_DEPTH_STENCIL -> GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;
            default -> GL_COLOR_BUFFER_BIT;
        };
    }
}
