package dev.vestige.rhi.testing.picture;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.Readback;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import javax.imageio.ImageIO;

/** An immutable grid of 8-bit RGBA pixels, with row 0 at the top. Its bytes are never converted between colour spaces. */
public final class Picture {
    private final int width;
    private final int height;
    private final int[] pixels;

    Picture(int width, int height, int[] pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    /**
     * Copies tightly packed rows, top first, from the buffer's position to its limit, and moves neither.
     *
     * @throws IllegalArgumentException unless there are exactly 4 bytes for each pixel, and at least one pixel
     */
    public static Picture of(int width, int height, ByteBuffer rgba) {
        if (width < 1 || height < 1 || rgba.remaining() != 4L * width * height) {
            throw new IllegalArgumentException("a " + width + "x" + height
                    + " picture needs positive sides and 4 bytes a pixel, but got " + rgba.remaining() + " bytes");
        }
        int[] pixels = new int[width * height];
        rgba.slice().order(ByteOrder.BIG_ENDIAN).asIntBuffer().get(pixels);
        return new Picture(width, height, pixels);
    }

    /**
     * Reads back level 0 of a texture, outside a pass and on the device's thread.
     *
     * @throws IllegalArgumentException unless its format is {@code RGBA8} or {@code RGBA8_SRGB}
     */
    public static Picture of(Device device, Texture texture) {
        TextureDescriptor descriptor = texture.descriptor();
        if (descriptor.format() != Format.RGBA8 && descriptor.format() != Format.RGBA8_SRGB) {
            throw new IllegalArgumentException("texture '" + texture.label() + "' is " + descriptor.format()
                    + ", but a picture needs RGBA8 or RGBA8_SRGB");
        }
        try (Readback readback = device.commands().readTexture(texture, TextureRegion.of(texture))) {
            return of(descriptor.width(), descriptor.height(), readback.await());
        }
    }

    /**
     * Reads a PNG file. One without alpha is opaque.
     *
     * @throws UncheckedIOException if the file is missing or is not an image
     */
    public static Picture read(Path png) {
        try (InputStream in = Files.newInputStream(png)) {
            BufferedImage image = ImageIO.read(in);
            if (image == null) {
                throw new IOException("not an image");
            }
            int[] pixels = new int[image.getWidth() * image.getHeight()];
            Arrays.setAll(pixels, i -> rgbaOf(image, i % image.getWidth(), i / image.getWidth()));
            return new Picture(image.getWidth(), image.getHeight(), pixels);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read picture " + png + ": " + e, e);
        }
    }

    private static int rgbaOf(BufferedImage image, int x, int y) {
        int rgba = Integer.rotateLeft(image.getRGB(x, y), 8);
        if (image.getColorModel().getColorSpace().getType() != ColorSpace.TYPE_GRAY) {
            return rgba;
        }
        // getRGB takes grey for linear light, and brightens it.
        int grey =
                image.getRaster().getSample(x, y, 0) >> (image.getColorModel().getComponentSize(0) - 8);
        return grey * 0x01010100 | (rgba & 0xFF);
    }

    /** Pixels across. */
    public int width() {
        return width;
    }

    /** Pixels down. */
    public int height() {
        return height;
    }

    /** The pixel at a column and a row from the top left, as {@code 0xRRGGBBAA}. */
    public int rgba(int x, int y) {
        return pixels[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)];
    }

    /**
     * Saves a PNG file, and makes its folder if need be.
     *
     * @throws UncheckedIOException if it cannot be written
     */
    public void write(Path png) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(
                0,
                0,
                width,
                height,
                Arrays.stream(pixels).map(p -> Integer.rotateRight(p, 8)).toArray(),
                0,
                width);
        try {
            Files.createDirectories(png.toAbsolutePath().getParent());
            try (OutputStream out = Files.newOutputStream(png)) {
                ImageIO.write(image, "png", out);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write picture " + png + ": " + e, e);
        }
    }
}
