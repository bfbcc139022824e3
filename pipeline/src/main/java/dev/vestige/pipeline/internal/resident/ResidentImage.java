package dev.vestige.pipeline.internal.resident;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.scene.material.Image;
import dev.vestige.scene.material.MapSlot;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.material.Sampling;
import dev.vestige.scene.material.TextureMap;
import java.util.List;

/** An image as a texture. */
final class ResidentImage extends Resident {
    private final Texture texture;

    private ResidentImage(Object key, Texture texture) {
        super(key, List.of());
        this.texture = texture;
    }

    static ResidentImage of(Residents residents, Material material, MapSlot slot, TextureMap map) {
        Image image = map.image();
        boolean mipmapped = map.sampling().mipFilter() != Sampling.MipFilter.NONE;
        List<Object> key = List.of(image, slot.isSrgb(), mipmapped);
        ResidentImage found = residents.find(key, ResidentImage.class);
        if (found != null) {
            return found;
        }
        Format format = slot.isSrgb() ? Format.RGBA8_SRGB : Format.RGBA8;
        TextureDescriptor flat = TextureDescriptor.of(
                slot + " map of " + material, format, image.width(), image.height(), TextureUsage.SAMPLED);
        Device device = residents.device();
        ResidentImage made =
                residents.add(new ResidentImage(key, device.createTexture(mipmapped ? flat.withAllMipLevels() : flat)));
        device.commands().writeTexture(made.texture, TextureRegion.of(made.texture), image.pixels());
        if (made.texture.descriptor().mipLevels() > 1) {
            device.commands().generateMipmaps(made.texture);
        }
        return made;
    }

    Texture texture() {
        return texture;
    }

    @Override
    protected void free() {
        texture.close();
    }
}
