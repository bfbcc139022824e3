package dev.vestige.assets;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** PNG files put together from the specification, with no help from the library under test. */
final class PngFiles {
    static final int GREY = 0;
    static final int RGB = 2;
    static final int GREY_ALPHA = 4;
    static final byte[] RED = of(1, 1, 8, RGB, 0, 255, 0, 0);

    private PngFiles() {}

    /** Each row of the data is a filter byte and then its samples. */
    static byte[] of(int width, int height, int depth, int colourType, int... data) {
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(deflated)) {
            for (int value : data) out.write(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ByteBuffer file = ByteBuffer.allocate(57 + deflated.size()).putLong(0x89504E470D0A1A0AL);
        ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(height);
        chunk(file, "IHDR", header.put((byte) depth).put((byte) colourType).array());
        chunk(file, "IDAT", deflated.toByteArray());
        chunk(file, "IEND", new byte[0]);
        return file.array();
    }

    private static void chunk(ByteBuffer file, String type, byte[] data) {
        int start = file.putInt(data.length).position();
        file.put(type.getBytes(StandardCharsets.US_ASCII)).put(data);
        CRC32 sum = new CRC32();
        sum.update(file.array(), start, file.position() - start);
        file.putInt((int) sum.getValue());
    }
}
