package dev.vestige.rhi.testing.conformance;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.List;

/**
 * Small RGBA8 pictures as text: a letter for each pixel and a space between rows, top first. {@code R}, {@code G},
 * {@code B}, {@code Y}, {@code W} and {@code K} are opaque red, green, blue, yellow, white and black; a dot is all zeros.
 */
final class Sketch {
    private static final String LETTERS = ".KRGBYW";
    private static final List<Integer> PIXELS =
            List.of(0, 0x000000FF, 0xFF0000FF, 0x00FF00FF, 0x0000FFFF, 0xFFFF00FF, 0xFFFFFFFF);

    private Sketch() {}

    static int width(String sketch) {
        return (sketch + " ").indexOf(' ');
    }

    static int height(String sketch) {
        return (sketch.length() + 1) / (width(sketch) + 1);
    }

    static ByteBuffer toPixels(String sketch) {
        ByteBuffer pixels = Bytes.zeros(4 * width(sketch) * height(sketch)).order(ByteOrder.BIG_ENDIAN);
        sketch.replace(" ", "").chars().forEach(letter -> pixels.putInt(PIXELS.get(LETTERS.indexOf(letter))));
        return pixels.flip().order(ByteOrder.nativeOrder());
    }

    /** A pixel that has no letter is given in hexadecimal. */
    static String of(ByteBuffer rgba, int width) {
        ByteBuffer pixels = rgba.slice().order(ByteOrder.BIG_ENDIAN);
        StringBuilder sketch = new StringBuilder();
        for (int i = 0; pixels.hasRemaining(); i++) {
            int pixel = pixels.getInt();
            int known = PIXELS.indexOf(pixel);
            sketch.append(i > 0 && i % width == 0 ? " " : "");
            sketch.append(
                    known < 0 ? "[" + HexFormat.of().toHexDigits(pixel) + "]" : LETTERS.substring(known, known + 1));
        }
        return sketch.toString();
    }
}
