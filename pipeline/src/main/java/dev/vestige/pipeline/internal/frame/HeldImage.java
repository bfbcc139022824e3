package dev.vestige.pipeline.internal.frame;

import dev.vestige.pipeline.feature.ImageTexture;
import dev.vestige.pipeline.internal.resident.ImageUse;
import dev.vestige.pipeline.internal.resident.ResidentImage;
import dev.vestige.pipeline.internal.resident.Residents;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.scene.material.Image;

/** A feature's hold on a resident image. */
final class HeldImage implements ImageTexture {
    private final Residents residents;
    private final ResidentImage image;
    private boolean closed;

    HeldImage(Residents residents, Image source, ImageTexture.Content content, boolean mipmapped) {
        this.residents = residents;
        image = ResidentImage.of(residents, new ImageUse(source, content, mipmapped, source.toString()));
        residents.retain(image);
    }

    @Override
    public Texture texture() {
        return image.texture();
    }

    @Override
    public String label() {
        return texture().label();
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            residents.release(image);
        }
    }
}
