package dev.vestige.rhi.gl.core.internal.pass;

import dev.vestige.rhi.gl.core.internal.context.Session;
import dev.vestige.rhi.gl.core.internal.resource.GlTexture;
import dev.vestige.rhi.gl.core.internal.transfer.TextureTransfers;
import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import org.jspecify.annotations.Nullable;

/**
 * A pass's attachments as textures, for resolves and for the inputs that cannot be fetched. One that is read while it is in
 * the framebuffer needs a barrier after each change, and a copy where the driver has no barrier.
 */
public final class PassTextures {
    private final Session session;
    private final TextureTransfers transfers;
    private final boolean barriers;
    private final GlTexture[] textures;
    private final TextureRegion[] regions;
    private final @Nullable GlTexture[] copies;
    private int attached;
    private int changed;

    PassTextures(Session session, RenderPassDescriptor pass, TextureTransfers transfers) {
        this.session = session;
        this.transfers = transfers;
        barriers = session.features().textureBarrier();
        textures = new GlTexture[pass.attachments().size()];
        regions = new TextureRegion[textures.length];
        copies = new GlTexture[textures.length];
        for (int i = 0; i < textures.length; i++) {
            Attachment attachment = pass.attachments().get(i);
            textures[i] = (GlTexture) attachment.texture();
            regions[i] = TextureRegion.of(textures[i], attachment.mip(), attachment.layer());
        }
    }

    void beginSubpass(int held) {
        attached = held;
        changed = held;
    }

    void resolve(int samples, int mean) {
        transfers.copy(textures[samples], regions[samples], textures[mean], regions[mean]);
    }

    /**
     * Lets the next draw see the earlier ones in the attachments that it reads as textures, and notes those that it writes.
     *
     * @return whether this has changed what is bound
     */
    public boolean beforeDraw(int read, int written) {
        int stale = read & changed;
        changed = (changed & ~stale) | written;
        if (stale == 0) {
            return false;
        }
        if (barriers) {
            session.enter().textureBarrier();
            return false;
        }
        for (; stale != 0; stale &= stale - 1) {
            int attachment = Integer.numberOfTrailingZeros(stale);
            transfers.copy(textures[attachment], regions[attachment], copyOf(attachment), regions[attachment]);
        }
        return true;
    }

    public void bindInput(int attachment, int unit) {
        boolean copied = !barriers && (attached & 1 << attachment) != 0;
        (copied ? copyOf(attachment) : textures[attachment]).bind(unit);
        session.state().bindings().sampler(unit, 0);
    }

    private GlTexture copyOf(int attachment) {
        GlTexture copy = copies[attachment];
        if (copy == null) {
            copy = new GlTexture(session, textures[attachment].descriptor());
            copies[attachment] = copy;
        }
        return copy;
    }

    void close() {
        for (GlTexture copy : copies) {
            if (copy != null) {
                copy.close();
            }
        }
    }
}
