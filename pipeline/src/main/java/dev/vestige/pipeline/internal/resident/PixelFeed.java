package dev.vestige.pipeline.internal.resident;

import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureRegion;
import java.nio.ByteBuffer;

/** Writes an image's pixels into a texture, as runs in reading order or as rectangles. */
final class PixelFeed extends Feed {
    private static final int PIXEL_BYTES = 4;

    private final Residents residents;
    private final Texture texture;
    private final ByteBuffer pixels;
    private final int imageWidth;
    private final boolean premultiplied;
    private final TextureRegion region = new TextureRegion(0, 0, 0, 0);

    PixelFeed(Residents residents, Texture texture, ImageUse use, ByteBuffer pixels) {
        super(use.image().width() * use.image().height(), PIXEL_BYTES, Integer.MAX_VALUE, false);
        this.residents = residents;
        this.texture = texture;
        this.pixels = pixels;
        imageWidth = use.image().width();
        premultiplied = use.isPremultiplied();
    }

    /** Sends the end of a row, whole rows, and the start of a row, as far as the run has each. */
    @Override
    void send(int first, int count) {
        while (count > 0) {
            int x = first % imageWidth;
            int width = Math.min(count, imageWidth - x);
            int height = width == imageWidth ? count / imageWidth : 1;
            sendRectangle(x, first / imageWidth, width, height);
            first += width * height;
            count -= width * height;
        }
    }

    void sendRectangle(int x, int y, int width, int height) {
        int rowBytes = PIXEL_BYTES * width;
        if (!premultiplied && (width == imageWidth || height == 1)) {
            write(
                    x,
                    y,
                    width,
                    height,
                    pixels.limit(offset(x, y) + rowBytes * height).position(offset(x, y)));
            return;
        }
        pixels.clear();
        int mostRows = Residents.STAGING_BYTES / rowBytes;
        for (int top = y; top < y + height; top += mostRows) {
            int rows = Math.min(mostRows, y + height - top);
            ByteBuffer packed = residents.staging(rowBytes * rows);
            for (int row = 0; row < rows; row++) {
                packed.put(rowBytes * row, pixels, offset(x, top + row), rowBytes);
            }
            if (premultiplied) {
                Premultiplier.apply(packed);
            }
            write(x, top, width, rows, packed);
        }
    }

    private int offset(int x, int y) {
        return PIXEL_BYTES * (y * imageWidth + x);
    }

    private void write(int x, int y, int width, int height, ByteBuffer data) {
        residents.device().commands().writeTexture(texture, region.rectangle(x, y, width, height), data);
    }
}
