package dev.vestige.assets;

import dev.vestige.assets.internal.Fault;
import dev.vestige.assets.internal.Limit;
import dev.vestige.assets.internal.NativeLibrary;
import dev.vestige.assets.internal.Output;
import dev.vestige.scene.material.Image;
import java.nio.file.Path;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageWrite;

/** Writes PNG files, on any thread. It sets stb's PNG filter and compression level, which the process shares. */
public final class Png {
    private static final int RGBA = 4;

    /** Each byte less the one above it. Trying all five filters takes a third longer, for files of the same size. */
    private static final int FILTER_UP = 2;

    private static final int QUICKEST_LEVEL = 5;

    private Png() {}

    /**
     * Writes an image as 8-bit RGBA, in place of any file of that name. The new file appears whole or not at all: after
     * a failure, an existing one is as it was.
     *
     * @throws AssetException if the file cannot be written, or the image is larger than {@link Images} would load
     */
    public static void write(Image image, Path file) {
        try {
            Output.replace(file, encode(image));
        } catch (Fault | OutOfMemoryError e) {
            throw Fault.report(file, e);
        }
    }

    /** Encodes in memory, since stb's own file output does not notice a full disk. */
    private static byte[] encode(Image image) {
        Limit.IMAGE_SIDE.check(Math.max(image.width(), image.height()));
        NativeLibrary.STB.require("writing a PNG file");
        STBImageWrite.stbi_write_force_png_filter.put(0, FILTER_UP);
        STBImageWrite.stbi_write_png_compression_level.put(0, QUICKEST_LEVEL);
        Receiver receiver = new Receiver();
        try (STBIWriteCallback callback = STBIWriteCallback.create(receiver::receive)) {
            STBImageWrite.stbi_write_png_to_func(callback, 0, image.width(), image.height(), RGBA, image.pixels(), 0);
        }
        if (receiver.png.length == 0) throw new Fault("there is not enough memory to encode " + image);
        return receiver.png;
    }

    /** Takes the file, which stb hands over in one piece. */
    private static final class Receiver {
        byte[] png = {};

        void receive(long context, long data, int size) {
            png = new byte[size];
            STBIWriteCallback.getData(data, size).get(png);
        }
    }
}
