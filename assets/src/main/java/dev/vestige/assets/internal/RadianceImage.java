package dev.vestige.assets.internal;

import dev.vestige.scene.light.Panorama;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import org.lwjgl.stb.STBImage;

/** Decodes a Radiance {@code .hdr} file, once it is known to be whole: stb would make up the pixels that are missing. */
public final class RadianceImage {
    private static final int LONGEST_HEADER = 1 << 16;
    private static final int RGB = 3;
    private static final int RGBE = 4;
    private static final short RUN_LENGTH_ROW = 0x0202;
    private static final int REPEAT = 128;

    private RadianceImage() {}

    public static Panorama decode(byte[] bytes) {
        ByteBuffer file = ByteBuffer.allocateDirect(bytes.length).put(0, bytes);
        if (!STBImage.stbi_is_hdr_from_memory(file)) throw new Fault("not a Radiance .hdr image");
        int[] x = {0};
        int[] y = {0};
        String start = new String(bytes, 0, Math.min(bytes.length, LONGEST_HEADER), StandardCharsets.ISO_8859_1);
        int sizeLine = start.indexOf("\n\n-Y ");
        int firstRow = sizeLine < 0 ? 0 : start.indexOf('\n', sizeLine + 2) + 1;
        if (firstRow == 0 || !STBImage.stbi_info_from_memory(file, x, y, new int[1]) || Math.min(x[0], y[0]) < 1) {
            throw new Fault("the header must have FORMAT=32-bit_rle_rgbe, and then a size as -Y height +X width");
        }
        Limit.IMAGE_SIDE.check(Math.max(x[0], y[0]));
        Limit.PANORAMA_PIXELS.check((long) x[0] * y[0]);
        checkRows(file, firstRow, x[0], y[0]);

        FloatBuffer decoded = STBImage.stbi_loadf_from_memory(file, x, y, new int[1], RGB);
        if (decoded == null) throw new Fault("the image is damaged (" + STBImage.stbi_failure_reason() + ")");
        try {
            return Panorama.of(x[0], y[0], decoded);
        } finally {
            STBImage.stbi_image_free(decoded);
        }
    }

    private static void checkRows(ByteBuffer file, int firstRow, int width, int height) {
        boolean encoded = width >= 8
                && firstRow + RGBE <= file.limit()
                && file.getShort(firstRow) == RUN_LENGTH_ROW
                && file.get(firstRow + 2) >= 0;
        int at = firstRow;
        for (int row = 0; row < height; row++) {
            at = encoded ? endOfRuns(file, at, width, row) : at + RGBE * width;
            if (at > file.limit()) throw new Fault("truncated: the image ends in row " + row + " of " + height);
        }
    }

    /** A row is a mark, its width, and runs of each channel in turn. One that is cut short ends beyond the file. */
    private static int endOfRuns(ByteBuffer file, int start, int width, int row) {
        int at = start + RGBE;
        if (at <= file.limit() && file.getInt(start) != (RUN_LENGTH_ROW << 16 | width)) throw damaged(row);
        for (int values = 0; values < RGBE * width; ) {
            if (at >= file.limit()) return Integer.MAX_VALUE;
            int count = Byte.toUnsignedInt(file.get(at));
            if (count == 0) throw damaged(row);
            values += count > REPEAT ? count - REPEAT : count;
            at += count > REPEAT ? 2 : 1 + count;
        }
        return at;
    }

    private static Fault damaged(int row) {
        return new Fault("the image is damaged in row " + row);
    }
}
