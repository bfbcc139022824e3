package dev.vestige.pipeline.internal.resident;

import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.scene.material.CompressedImage;
import dev.vestige.scene.material.CompressedImage.Encoding;
import java.nio.ByteBuffer;
import java.util.concurrent.ForkJoinTask;
import org.jspecify.annotations.Nullable;

/** A compressed image on its way to a texture. The common pool transcodes it, so that streaming one stalls no frame. */
final class Transcoding {
    private final Residents residents;
    private final Texture texture;
    private final ImageUse use;
    private @Nullable ForkJoinTask<ByteBuffer> task;
    private @Nullable Feed feed;

    Transcoding(Residents residents, Texture texture, ImageUse use, CompressedImage image) {
        this.residents = residents;
        this.texture = texture;
        this.use = use;
        Encoding encoding = encoding(residents.device().capabilities(), use, image);
        task = ForkJoinTask.adapt(() -> image.transcode(encoding)).fork();
    }

    /** The texture for a use of an image: of blocks if they will do, and otherwise the plain one. */
    static TextureDescriptor texture(
            Capabilities device, ImageUse use, CompressedImage image, TextureDescriptor plain) {
        Encoding encoding = encoding(device, use, image);
        if (encoding == Encoding.RGBA8) {
            return plain;
        }
        return TextureDescriptor.of(
                        use.label(), format(encoding, use), image.width(), image.height(), TextureUsage.SAMPLED)
                .withMipLevels(use.mipmapped() ? image.levels() : 1);
    }

    /** Blocks cannot be multiplied by alpha, nor have their levels generated. */
    private static Encoding encoding(Capabilities device, ImageUse use, CompressedImage image) {
        if (!use.isPremultiplied() && (image.levels() > 1 || !use.mipmapped())) {
            for (Encoding encoding : Encoding.values()) {
                if (device.supports(format(encoding, use), FormatSupport.FILTER)) {
                    return encoding;
                }
            }
        }
        return Encoding.RGBA8;
    }

    private static Format format(Encoding encoding, ImageUse use) {
        boolean srgb = use.format() == Format.RGBA8_SRGB;
        return switch (encoding) {
            case BC7 -> srgb ? Format.BC7_SRGB : Format.BC7;
            case ASTC -> srgb ? Format.ASTC_SRGB : Format.ASTC;
            case ETC2 -> srgb ? Format.ETC2_SRGB : Format.ETC2;
            case RGBA8 -> use.format();
        };
    }

    /** Uploads within a budget, and returns the bytes. It waits for the transcoder only if there is no budget. */
    long fill(long budget) {
        if (task != null && (budget == Long.MAX_VALUE || task.isDone())) {
            ByteBuffer data = task.join();
            task = null;
            feed = texture.descriptor().format().isCompressed()
                    ? new BlockFeed(residents, texture, data)
                    : new PixelFeed(residents, texture, use, data);
        }
        if (feed == null) {
            return 0;
        }
        long bytes = feed.fill(budget);
        if (feed.isWhole()) {
            feed = null;
        }
        return bytes;
    }

    boolean isWhole() {
        return task == null && feed == null;
    }
}
