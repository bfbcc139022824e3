package dev.vestige.rhi.vk.internal.pass;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureUsage;
import java.util.function.Function;

/**
 * A flat texture that a pass draws to in place of an attachment, for a driver that cannot resolve into it. What
 * the attachment loads and stores is copied.
 *
 * @param texture the stand-in
 * @param whole all of it
 * @param attachment what it stands in for
 * @param region all of that
 */
public record StandIn(Texture texture, TextureRegion whole, Attachment attachment, TextureRegion region) {
    static StandIn of(Attachment attachment, Function<TextureDescriptor, Texture> textures) {
        TextureDescriptor original = attachment.texture().descriptor();
        TextureRegion region = TextureRegion.of(attachment.texture(), attachment.mip(), attachment.layer());
        Texture texture = textures.apply(TextureDescriptor.of(
                original.label(), original.format(), region.width(), region.height(), TextureUsage.ATTACHMENT));
        return new StandIn(texture, TextureRegion.of(texture), attachment, region);
    }

    public void load(Commands commands) {
        if (attachment.load() == Load.KEEP) {
            commands.copyTexture(attachment.texture(), region, texture, whole);
        }
    }

    public void store(Commands commands) {
        if (attachment.store() == Store.KEEP) {
            commands.copyTexture(texture, whole, attachment.texture(), region);
        }
    }
}
