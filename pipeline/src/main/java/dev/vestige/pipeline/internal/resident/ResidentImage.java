package dev.vestige.pipeline.internal.resident;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.scene.material.CompressedImage;
import dev.vestige.scene.material.EditableImage;
import dev.vestige.scene.material.Image;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An image as a texture. */
public final class ResidentImage extends ResidentData implements EditableImage.Watcher {
    private final Image image;
    private final Texture texture;
    private final TextureRegion whole;
    private final @Nullable PixelFeed pixels;
    private final @Nullable Transcoding transcoding;
    private final @Nullable Rectangles edits;
    private boolean mipmapped;

    private ResidentImage(Object key, Residents residents, ImageUse use, Texture texture) {
        super(key, List.of(), residents);
        image = use.image();
        this.texture = texture;
        whole = TextureRegion.of(texture);
        transcoding = image instanceof CompressedImage compressed
                ? new Transcoding(residents, texture, use, compressed)
                : null;
        pixels = transcoding == null ? new PixelFeed(residents, texture, use, image.pixels()) : null;
        edits = image instanceof EditableImage ? new Rectangles() : null;
    }

    /** Finds or makes an image's texture, and uploads all that it lacks. */
    public static ResidentImage of(Residents residents, ImageUse use) {
        ResidentImage resident = reserve(residents, use);
        resident.complete();
        return resident;
    }

    /** Finds or makes an image's texture, which may still need filling. */
    public static ResidentImage reserve(Residents residents, ImageUse use) {
        Object key = use.key();
        ResidentImage resident = residents.find(key, ResidentImage.class);
        if (resident == null) {
            Image image = use.image();
            TextureDescriptor flat = TextureDescriptor.of(
                    use.label(), use.format(), image.width(), image.height(), TextureUsage.SAMPLED);
            TextureDescriptor descriptor = use.hasLevels() ? flat.withAllMipLevels() : flat;
            if (image instanceof CompressedImage compressed) {
                descriptor = Transcoding.texture(residents.device().capabilities(), use, compressed, descriptor);
            }
            Texture texture = residents.device().createTexture(descriptor);
            resident = residents.add(new ResidentImage(key, residents, use, texture));
            if (image instanceof EditableImage editable) {
                editable.watch(resident);
            }
        }
        if (use.mipmapped() && !resident.mipmapped) {
            resident.mipmapped = true;
            resident.updateMipmaps();
        }
        return resident;
    }

    public Texture texture() {
        return texture;
    }

    /** Takes a picture of its own size and format. */
    public void copyFrom(Texture picture, Commands commands) {
        commands.copyTexture(picture, whole, texture, whole);
        updateMipmaps();
    }

    @Override
    public long fill(long budget) {
        long bytes = transcoding != null
                ? transcoding.fill(budget)
                : Objects.requireNonNull(pixels).fill(budget);
        if (bytes > 0) {
            updateMipmaps();
        }
        return bytes;
    }

    @Override
    public boolean isWhole() {
        return transcoding != null
                ? transcoding.isWhole()
                : Objects.requireNonNull(pixels).isWhole();
    }

    @Override
    public void pixelsChanged(int x, int y, int width, int height) {
        Objects.requireNonNull(edits).add(x, y, width, height);
        residents.noteEdit(this);
    }

    @Override
    void sendEdits() {
        Rectangles changed = Objects.requireNonNull(edits);
        for (int i = 0; i < changed.size(); i++) {
            TextureRegion region = changed.get(i);
            Objects.requireNonNull(pixels).sendRectangle(region.x(), region.y(), region.width(), region.height());
        }
        changed.clear();
        updateMipmaps();
    }

    private void updateMipmaps() {
        TextureDescriptor descriptor = texture.descriptor();
        if (mipmapped
                && isWhole()
                && descriptor.mipLevels() > 1
                && !descriptor.format().isCompressed()) {
            residents.device().commands().generateMipmaps(texture);
        }
    }

    @Override
    protected void free() {
        edited = false;
        if (image instanceof EditableImage editable) {
            editable.unwatch(this);
        }
        texture.close();
    }
}
