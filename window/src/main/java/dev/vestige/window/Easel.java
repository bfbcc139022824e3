package dev.vestige.window;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.device.Readback;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureUsage;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A headless device, a painter on it, and the texture between them. */
final class Easel implements AutoCloseable {
    private final Device device;
    private final Painter painter;
    private @Nullable Texture target;
    private @Nullable ByteBuffer bytes;

    /** Takes a device that the caller closes afterwards. */
    Easel(Device device, Function<? super Device, ? extends Painter> painters) {
        this.device = device;
        painter = Objects.requireNonNull(painters.apply(device), "painter");
    }

    /** Paints a frame, as large as the device allows, into the spare pixels if they have that size. */
    Pixels paint(int wantedWidth, int wantedHeight, double seconds, @Nullable Pixels spare) {
        int limit = device.capabilities().limit(Limit.TEXTURE_SIZE);
        double shrink = Math.min(1, (double) limit / Math.max(wantedWidth, wantedHeight));
        int width = Math.max(1, (int) (wantedWidth * shrink));
        int height = Math.max(1, (int) (wantedHeight * shrink));
        Texture texture = sized(width, height);
        painter.paint(texture, seconds);
        Pixels pixels = spare != null && spare.width() == width && spare.height() == height
                ? spare
                : new Pixels(width, height, new int[width * height]);
        try (Readback readback = device.commands().readTexture(texture, TextureRegion.of(texture))) {
            bytes = readback.await(bytes);
            pixels.fill(bytes);
        }
        device.submit();
        return pixels;
    }

    private Texture sized(int width, int height) {
        if (target == null
                || target.descriptor().width() != width
                || target.descriptor().height() != height) {
            if (target != null) target.close();
            target = device.createTexture(TextureDescriptor.of(
                    "streamed picture", Format.RGBA8_SRGB, width, height, TextureUsage.ATTACHMENT));
        }
        return target;
    }

    @Override
    public void close() {
        try {
            painter.close();
        } finally {
            if (target != null) target.close();
        }
    }
}
