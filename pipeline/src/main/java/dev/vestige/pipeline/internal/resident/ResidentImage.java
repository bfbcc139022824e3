package dev.vestige.pipeline.internal.resident;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.scene.material.Image;
import java.util.List;

/** An image as a texture. */
public final class ResidentImage extends Resident {
    private final Texture texture;
    private final TextureRegion whole;
    private boolean mipmapped;

    private ResidentImage(Object key, Texture texture) {
        super(key, List.of());
        this.texture = texture;
        whole = TextureRegion.of(texture);
    }

    /** Finds or uploads an image. A render target is one sRGB texture for all its uses, with room for mipmaps. */
    public static ResidentImage of(Residents residents, Image image, boolean srgb, boolean mipmapped, String label) {
        Format format = srgb || image.isRenderTarget() ? Format.RGBA8_SRGB : Format.RGBA8;
        boolean levels = mipmapped || image.isRenderTarget();
        List<Object> key = List.of(image, format, levels);
        Device device = residents.device();
        ResidentImage resident = residents.find(key, ResidentImage.class);
        if (resident == null) {
            TextureDescriptor flat =
                    TextureDescriptor.of(label, format, image.width(), image.height(), TextureUsage.SAMPLED);
            resident = residents.add(
                    new ResidentImage(key, device.createTexture(levels ? flat.withAllMipLevels() : flat)));
            device.commands().writeTexture(resident.texture, resident.whole, image.pixels());
        }
        if (mipmapped && !resident.mipmapped) {
            resident.mipmapped = true;
            resident.updateMipmaps(device.commands());
        }
        return resident;
    }

    public Texture texture() {
        return texture;
    }

    /** Takes a picture of its own size and format. */
    public void copyFrom(Texture picture, Commands commands) {
        commands.copyTexture(picture, whole, texture, whole);
        updateMipmaps(commands);
    }

    private void updateMipmaps(Commands commands) {
        if (mipmapped && texture.descriptor().mipLevels() > 1) {
            commands.generateMipmaps(texture);
        }
    }

    @Override
    protected void free() {
        texture.close();
    }
}
