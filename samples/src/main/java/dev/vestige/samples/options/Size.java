package dev.vestige.samples.options;

import dev.vestige.window.Window;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The size of a picture, in pixels. */
public record Size(int width, int height) {
    /** Reads {@code WxH}, or throws {@link UsageException}. */
    static Size parse(String text) {
        Matcher sides = Pattern.compile("([1-9][0-9]{0,4})x([1-9][0-9]{0,4})").matcher(text);
        if (sides.matches()) {
            Size size = new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
            if (size.longerSide() <= Window.MAX_SIZE) return size;
        }
        throw new UsageException("'" + text + "' is not WIDTHxHEIGHT with sides from 1 to " + Window.MAX_SIZE);
    }

    int longerSide() {
        return Math.max(width, height);
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
