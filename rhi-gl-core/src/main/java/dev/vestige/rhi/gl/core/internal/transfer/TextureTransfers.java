package dev.vestige.rhi.gl.core.internal.transfer;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_COLOR_BUFFER_BIT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DRAW_FRAMEBUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_LINEAR;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_NEAREST;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_PIXEL_PACK_BUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_READ_FRAMEBUFFER;

import dev.vestige.rhi.device.Readback;
import dev.vestige.rhi.gl.core.internal.context.Session;
import dev.vestige.rhi.gl.core.internal.driver.Gl;
import dev.vestige.rhi.gl.core.internal.driver.GlFormat;
import dev.vestige.rhi.gl.core.internal.resource.GlBuffer;
import dev.vestige.rhi.gl.core.internal.resource.GlTexture;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.TextureRegion;

/** Copies, resolves and reads textures through two framebuffers of its own, which hold a texture only during a call. */
public final class TextureTransfers {
    private final Session session;
    private final int reading;
    private final int drawing;

    public TextureTransfers(Session session) {
        this.session = session;
        reading = session.enter().genFramebuffer();
        drawing = session.enter().genFramebuffer();
    }

    /** Copies texels as they are; from a multisampled source, their mean in linear light. */
    public void copy(GlTexture source, TextureRegion from, GlTexture destination, TextureRegion to) {
        Gl gl = beginReading(source, from);
        session.state().rasteriser().convertSrgb(source.descriptor().samples() > 1);
        session.state().bindings().drawFramebuffer(drawing);
        int point = destination.format().attachmentPoint(0);
        destination.attach(GL_DRAW_FRAMEBUFFER, point, to.mip(), to.layer());
        blit(
                gl,
                from,
                to.x(),
                to.y(),
                to.x() + to.width(),
                to.y() + to.height(),
                source.format().bufferBits(),
                GL_NEAREST);
        gl.framebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, point, 0);
        endReading(gl, source);
    }

    /** Stretches a region over the default framebuffer, whose row 0 is at the bottom. */
    public void show(GlTexture picture, TextureRegion region, int width, int height) {
        Gl gl = beginReading(picture, region);
        session.state().bindings().drawFramebuffer(0);
        boolean stretched = region.width() != width || region.height() != height;
        blit(gl, region, 0, height, width, 0, GL_COLOR_BUFFER_BIT, stretched ? GL_LINEAR : GL_NEAREST);
        endReading(gl, picture);
    }

    public Readback read(GlTexture texture, TextureRegion region) {
        Format format = texture.descriptor().format();
        WideTexels wide = session.features().es() ? WideTexels.of(format) : null;
        long bytes = (long) region.width() * region.height() * (wide == null ? format.bytes() : wide.bytes());
        GlBuffer pixels = GlReadback.bufferFor(session, texture, bytes);
        read(texture, region, wide == null ? texture.format() : wide.format(), pixels);
        return new GlReadback(session, pixels, wide);
    }

    /** Reads texels, laid out as a format's, to the start of a buffer. */
    public void read(GlTexture texture, TextureRegion region, GlFormat as, GlBuffer pixels) {
        Gl gl = beginReading(texture, region);
        gl.bindBuffer(GL_PIXEL_PACK_BUFFER, pixels.name());
        gl.readPixels(region.x(), region.y(), region.width(), region.height(), as.layout(), as.type(), 0);
        gl.bindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        endReading(gl, texture);
    }

    private Gl beginReading(GlTexture texture, TextureRegion region) {
        Gl gl = session.enter();
        session.state().rasteriser().convertSrgb(false);
        session.state().bindings().readFramebuffer(reading);
        texture.attach(GL_READ_FRAMEBUFFER, texture.format().attachmentPoint(0), region.mip(), region.layer());
        return gl;
    }

    private static void endReading(Gl gl, GlTexture texture) {
        gl.framebufferRenderbuffer(GL_READ_FRAMEBUFFER, texture.format().attachmentPoint(0), 0);
    }

    private void blit(Gl gl, TextureRegion from, int left, int top, int right, int bottom, int buffers, int filter) {
        session.state().rasteriser().noScissor();
        gl.blitFramebuffer(
                from.x(),
                from.y(),
                from.x() + from.width(),
                from.y() + from.height(),
                left,
                top,
                right,
                bottom,
                buffers,
                filter);
    }

    public void delete() {
        session.state().bindings().deleteFramebuffer(reading);
        session.state().bindings().deleteFramebuffer(drawing);
    }
}
