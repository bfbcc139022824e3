package dev.vestige.rhi.gl.core.internal.resource;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_NEAREST;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_RENDERBUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE_2D_ARRAY;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE_3D;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE_CUBE_MAP;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE_MAG_FILTER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE_MIN_FILTER;

import dev.vestige.rhi.gl.core.internal.context.Session;
import dev.vestige.rhi.gl.core.internal.driver.Gl;
import dev.vestige.rhi.gl.core.internal.driver.GlFormat;
import dev.vestige.rhi.gl.core.internal.driver.GlValues;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;

/** A texture object, or a renderbuffer if it is multisampled: those are never sampled, and OpenGL ES 3.0 has no others. */
public final class GlTexture extends GlResource implements Texture {
    private final TextureDescriptor descriptor;
    private final GlFormat format;
    private final int target;
    private final int name;

    public GlTexture(Session session, TextureDescriptor descriptor) {
        super(session, descriptor.label());
        this.descriptor = descriptor;
        format = GlFormat.of(descriptor.format());
        int width = descriptor.width();
        int height = descriptor.height();
        Gl gl = session.enter();
        session.messages().collect();
        if (descriptor.samples() > 1) {
            target = GL_RENDERBUFFER;
            name = gl.genRenderbuffer();
            gl.bindRenderbuffer(name);
            gl.renderbufferStorage(descriptor.samples(), format.internalFormat(), width, height);
        } else {
            target = GlValues.of(descriptor.shape());
            name = gl.genTexture();
            edit();
            if (isLayered()) {
                gl.texStorage3D(
                        target, descriptor.mipLevels(), format.internalFormat(), width, height, descriptor.layers());
            } else {
                gl.texStorage2D(target, descriptor.mipLevels(), format.internalFormat(), width, height);
            }
            // An input attachment is read with no sampler, and a format that cannot be filtered reads as black if asked
            // to.
            gl.texParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
            gl.texParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        }
        checkAllocation("texture '" + label() + "' of " + width + "x" + height + "x" + descriptor.layers() + " "
                + descriptor.format() + " texels");
        session.messages().label(target == GL_RENDERBUFFER ? GL_RENDERBUFFER : GL_TEXTURE, name, label());
    }

    public GlFormat format() {
        return format;
    }

    public void bind(int unit) {
        session.state().bindings().texture(unit, target, name);
    }

    public void bindImage(int unit) {
        session.state().bindings().image(unit, name, format.internalFormat());
    }

    /** Takes an address, or an offset into the bound unpack buffer. */
    public void write(TextureRegion region, long data) {
        Gl gl = session.enter();
        edit();
        int mip = region.mip();
        int x = region.x();
        int y = region.y();
        if (descriptor.format().isCompressed()) {
            int bytes = (int) descriptor.format().bytes(region.width(), region.height());
            gl.compressedTexSubImage2D(
                    target, mip, x, y, region.width(), region.height(), format.internalFormat(), bytes, data);
        } else if (isLayered()) {
            gl.texSubImage3D(
                    target,
                    mip,
                    x,
                    y,
                    region.layer(),
                    region.width(),
                    region.height(),
                    format.layout(),
                    format.type(),
                    data);
        } else {
            gl.texSubImage2D(
                    faceTarget(region.layer()),
                    mip,
                    x,
                    y,
                    region.width(),
                    region.height(),
                    format.layout(),
                    format.type(),
                    data);
        }
    }

    public void generateMipmaps() {
        Gl gl = session.enter();
        edit();
        // Some drivers average by drawing.
        session.state().rasteriser().convertSrgb(true);
        gl.generateMipmap(target);
    }

    /** Attaches one layer of one level to the framebuffer that is bound to a target. */
    public void attach(int framebufferTarget, int point, int mip, int layer) {
        Gl gl = session.enter();
        if (target == GL_RENDERBUFFER) {
            gl.framebufferRenderbuffer(framebufferTarget, point, name);
        } else if (isLayered()) {
            gl.framebufferTextureLayer(framebufferTarget, point, name, mip, layer);
        } else {
            gl.framebufferTexture2D(framebufferTarget, point, faceTarget(layer), name, mip);
        }
    }

    private void edit() {
        session.state().bindings().editTexture(target, name);
    }

    private boolean isLayered() {
        return target == GL_TEXTURE_2D_ARRAY || target == GL_TEXTURE_3D;
    }

    private int faceTarget(int layer) {
        return target == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + layer : target;
    }

    @Override
    public TextureDescriptor descriptor() {
        return descriptor;
    }

    @Override
    protected void delete(Gl gl) {
        if (target == GL_RENDERBUFFER) {
            gl.deleteRenderbuffer(name);
        } else {
            session.state().bindings().deleteTexture(name);
        }
    }
}
