package dev.vestige.rhi.gl.core.internal.device;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_PIXEL_UNPACK_BUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_STREAM_COPY;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.gl.core.internal.context.Session;
import dev.vestige.rhi.gl.core.internal.driver.Gl;
import dev.vestige.rhi.gl.core.internal.resource.GlBuffer;
import dev.vestige.rhi.gl.core.internal.resource.GlTexture;
import dev.vestige.rhi.gl.core.internal.transfer.TextureTransfers;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.rhi.surface.GlContext;
import dev.vestige.rhi.surface.Surface;
import dev.vestige.rhi.surface.SurfaceHost;
import org.jspecify.annotations.Nullable;

/** The default framebuffer, which pictures are blitted to. */
final class GlSurface implements Surface {
    private final Device device;
    private final Session session;
    private final GlContext context;
    private final SurfaceHost host;
    private final TextureTransfers transfers;
    private final TextureRegion whole = new TextureRegion(0, 0, 0, 0);
    private @Nullable PlainCopy plain;
    private int shownWidth;
    private int shownHeight;

    /** A picture's bytes in a texture that is not sRGB, and the buffer that they get there through. */
    private record PlainCopy(GlTexture texture, GlBuffer bytes) {}

    GlSurface(Device device, Session session, GlContext context, SurfaceHost host, TextureTransfers transfers) {
        this.device = device;
        this.session = session;
        this.context = context;
        this.host = host;
        this.transfers = transfers;
        shownWidth = width();
        shownHeight = height();
        setPacing(Pacing.VSYNC);
    }

    @Override
    public int width() {
        return host.pixelWidth();
    }

    @Override
    public int height() {
        return host.pixelHeight();
    }

    @Override
    public void setPacing(Pacing pacing) {
        session.enter();
        context.setSwapInterval(pacing == Pacing.VSYNC ? 1 : 0);
    }

    @Override
    public void present(Texture picture) {
        int width = width();
        int height = height();
        if (width > 0 && height > 0) {
            TextureDescriptor descriptor = picture.descriptor();
            whole.rectangle(0, 0, descriptor.width(), descriptor.height());
            boolean wouldDecode = descriptor.format() == Format.RGBA8_SRGB
                    && !session.features().blitsEncodedSrgb();
            GlTexture shown = wouldDecode ? plainCopyOf((GlTexture) picture) : (GlTexture) picture;
            // Mesa resizes the back buffer only at a swap, so the first picture at a new size is cropped.
            for (int swaps = width == shownWidth && height == shownHeight ? 1 : 2; swaps > 0; swaps--) {
                transfers.show(shown, whole, width, height);
                context.swapBuffers();
            }
            shownWidth = width;
            shownHeight = height;
        }
        device.submit();
    }

    private GlTexture plainCopyOf(GlTexture picture) {
        PlainCopy copy = plainCopy(whole.width(), whole.height());
        transfers.read(picture, whole, picture.format(), copy.bytes);
        Gl gl = session.enter();
        gl.bindBuffer(GL_PIXEL_UNPACK_BUFFER, copy.bytes.name());
        copy.texture.write(whole, 0);
        gl.bindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
        return copy.texture;
    }

    private PlainCopy plainCopy(int width, int height) {
        PlainCopy copy = plain;
        if (copy != null
                && copy.texture.descriptor().width() == width
                && copy.texture.descriptor().height() == height) {
            return copy;
        }
        if (copy != null) {
            plain = null;
            copy.texture.close();
            copy.bytes.close();
        }
        String label = "presented picture";
        plain = new PlainCopy(
                new GlTexture(
                        session, TextureDescriptor.of(label, Format.RGBA8, width, height, TextureUsage.ATTACHMENT)),
                new GlBuffer(
                        session, BufferDescriptor.of(label, width * height * Format.RGBA8.bytes()), GL_STREAM_COPY));
        return plain;
    }
}
