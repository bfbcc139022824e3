package dev.vestige.assets.internal.cube;

import dev.vestige.assets.internal.Fault;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** The lines of a file that say something, word by word. */
final class Lines {
    /** A byte-order mark counts as a space, and so does the no-break space of text that was pasted from a web page. */
    private static final String SPACES = " \t\f\u00A0\uFEFF\u001A";

    private static final int LONGEST_QUOTE = 40;

    private final LineNumberReader reader;
    private StringTokenizer words = new StringTokenizer("");
    private String first = "";

    Lines(byte[] file) {
        boolean wide = file.length > 1 && (file[0] ^ file[1]) == 1 && (file[0] | 1) == (byte) 0xFF;
        Charset charset = wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
        reader = new LineNumberReader(new InputStreamReader(new ByteArrayInputStream(file), charset));
    }

    /** Moves to the next line with more than a comment, and returns whether there is one. */
    boolean next() {
        try {
            for (String line = reader.readLine(); line != null; line = reader.readLine()) {
                int comment = line.indexOf('#');
                words = new StringTokenizer(comment < 0 ? line : line.substring(0, comment), SPACES);
                if (words.hasMoreTokens()) {
                    first = words.nextToken();
                    return true;
                }
            }
            return false;
        } catch (IOException e) {
            throw Fault.of(e);
        }
    }

    /** The line's first word. */
    String first() {
        return first;
    }

    /** The numbers after a keyword, which must be so many. */
    float[] arguments(int count) {
        if (words.countTokens() != count) {
            throw fault(
                    first + " takes " + count + (count == 1 ? " number" : " numbers") + ", not " + words.countTokens());
        }
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) numbers[i] = number(words.nextToken());
        return numbers;
    }

    /** Stores a line of three numbers. */
    void row(float[] dest, int at) {
        dest[at] = number(first);
        if (words.countTokens() != 2) throw fault("a row takes 3 numbers, not " + (words.countTokens() + 1));
        dest[at + 1] = number(words.nextToken());
        dest[at + 2] = number(words.nextToken());
    }

    private float number(String word) {
        try {
            float value = Float.parseFloat(word);
            if (!Float.isFinite(value)) throw fault(quote(word) + " is not a finite number");
            return value;
        } catch (NumberFormatException e) {
            String hint = word.contains(",") ? "; use a decimal point, and spaces between numbers" : "";
            throw fault(quote(word) + " is not a number" + hint);
        }
    }

    static String quote(String word) {
        return "'" + (word.length() > LONGEST_QUOTE ? word.substring(0, LONGEST_QUOTE) + "..." : word) + "'";
    }

    Fault fault(String problem) {
        return new Fault(problem).at("line " + Math.max(1, reader.getLineNumber()));
    }
}
