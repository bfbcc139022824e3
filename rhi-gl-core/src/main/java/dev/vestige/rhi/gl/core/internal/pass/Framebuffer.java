package dev.vestige.rhi.gl.core.internal.pass;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_COLOR;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DEPTH;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DEPTH_STENCIL;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DRAW_FRAMEBUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_FRAMEBUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_FRAMEBUFFER_COMPLETE;

import dev.vestige.rhi.device.Rule;
import dev.vestige.rhi.device.ValidationException;
import dev.vestige.rhi.gl.core.internal.context.Session;
import dev.vestige.rhi.gl.core.internal.driver.Gl;
import dev.vestige.rhi.gl.core.internal.resource.GlTexture;
import dev.vestige.rhi.gl.core.internal.state.Rasteriser;
import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.resource.Format;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** A framebuffer object over some of a pass's attachments. Sets of attachments have a bit for each position in the pass. */
final class Framebuffer {
    private final Session session;
    private final int name;
    private final int[] attachments;
    private final int[] points;
    private final Format[] formats;
    private final int held;
    private final boolean invalidates;

    /** Takes the attachments in the order of their draw buffers, with any depth attachment last. */
    Framebuffer(Session session, RenderPassDescriptor pass, List<Integer> attached) {
        this.session = session;
        invalidates = session.features().invalidation();
        attachments = new int[attached.size()];
        points = new int[attachments.length];
        formats = new Format[attachments.length];
        Gl gl = session.enter();
        name = gl.genFramebuffer();
        bind();
        int all = 0;
        for (int i = 0; i < attachments.length; i++) {
            Attachment attachment = pass.attachments().get(attached.get(i));
            GlTexture texture = (GlTexture) attachment.texture();
            attachments[i] = attached.get(i);
            formats[i] = texture.descriptor().format();
            points[i] = texture.format().attachmentPoint(i);
            texture.attach(GL_DRAW_FRAMEBUFFER, points[i], attachment.mip(), attachment.layer());
            all |= 1 << attachments[i];
        }
        held = all;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            boolean hasDepth = formats.length > 0 && formats[formats.length - 1].hasDepth();
            gl.drawBuffers(points.length - (hasDepth ? 1 : 0), MemoryUtil.memAddress(stack.ints(points)));
        }
        session.messages().label(GL_FRAMEBUFFER, name, pass.label());
        int status = gl.checkFramebufferStatus(GL_DRAW_FRAMEBUFFER);
        if (status != GL_FRAMEBUFFER_COMPLETE) {
            delete();
            session.check();
            throw new ValidationException(
                    Rule.DRIVER_MESSAGE,
                    "pass '" + pass.label() + "': the driver cannot draw to " + Arrays.toString(formats)
                            + " together (framebuffer status 0x" + Integer.toHexString(status) + ")");
        }
    }

    int held() {
        return held;
    }

    void bind() {
        session.state().bindings().drawFramebuffer(name);
        session.state().rasteriser().convertSrgb(true);
    }

    void clear(int cleared, ClearValues values) {
        Gl gl = session.enter();
        Rasteriser rasteriser = session.state().rasteriser();
        bind();
        rasteriser.noScissor();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long value = stack.nmalloc(Float.BYTES, 4 * Float.BYTES);
            for (int i = 0; i < attachments.length; i++) {
                if ((cleared & 1 << attachments[i]) == 0) {
                    continue;
                }
                if (formats[i].hasStencil()) {
                    rasteriser.depthMask(true);
                    gl.clearBufferfi(GL_DEPTH_STENCIL, 0, values.depth(), values.stencil());
                } else if (formats[i].hasDepth()) {
                    rasteriser.depthMask(true);
                    MemoryUtil.memPutFloat(value, values.depth());
                    gl.clearBufferfv(GL_DEPTH, 0, value);
                } else {
                    rasteriser.colorMask(i, Rasteriser.ALL_CHANNELS);
                    clearColor(gl, i, values, value);
                }
            }
        }
    }

    private void clearColor(Gl gl, int buffer, ClearValues values, long scratch) {
        boolean integer = formats[buffer] == Format.R32_UINT;
        for (int channel = 0; channel < 4; channel++) {
            float value = values.color(attachments[buffer], channel);
            MemoryUtil.memPutInt(scratch + 4L * channel, integer ? (int) (long) value : Float.floatToRawIntBits(value));
        }
        if (integer) {
            gl.clearBufferuiv(GL_COLOR, buffer, scratch);
        } else {
            gl.clearBufferfv(GL_COLOR, buffer, scratch);
        }
    }

    /** Tells the driver that it need not load or store these attachments. */
    void invalidate(int discarded) {
        if (!invalidates || (discarded & held) == 0) {
            return;
        }
        bind();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long list = stack.nmalloc(Integer.BYTES, points.length * Integer.BYTES);
            int count = 0;
            for (int i = 0; i < attachments.length; i++) {
                if ((discarded & 1 << attachments[i]) != 0) {
                    MemoryUtil.memPutInt(list + (long) Integer.BYTES * count++, points[i]);
                }
            }
            session.enter().invalidateFramebuffer(GL_DRAW_FRAMEBUFFER, count, list);
        }
    }

    void delete() {
        session.state().bindings().deleteFramebuffer(name);
    }
}
