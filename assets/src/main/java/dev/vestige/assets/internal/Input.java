package dev.vestige.assets.internal;

import dev.vestige.assets.Resolver;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;

/** Reads whole files, within {@link Limit#FILE_BYTES}. */
public final class Input {
    private static final int STEP = 1 << 16;

    private Input() {}

    public static byte[] read(Path file) {
        try {
            if (Files.isDirectory(file)) throw new Fault("is a folder, not a file");
            try (InputStream in = Files.newInputStream(file)) {
                return read(in, Files.size(file));
            }
        } catch (IOException e) {
            throw Fault.of(e);
        }
    }

    public static byte[] read(URI uri, Resolver resolver) {
        try (InputStream in = resolver.open(uri)) {
            if (in == null) throw new NoSuchFileException(uri.toString());
            return read(in, in.available());
        } catch (IOException e) {
            throw Fault.of(e);
        }
    }

    /** A file's size is known, and is refused unread or read in place. A pipe may hold more than it admits to. */
    private static byte[] read(InputStream in, long expected) throws IOException {
        Limit.FILE_BYTES.check(expected);
        byte[] known = new byte[(int) expected];
        // In steps, since the JDK reads through a native buffer as large as the request, and keeps it.
        for (int at = 0; at < known.length; at += STEP) {
            int wanted = Math.min(STEP, known.length - at);
            int got = in.readNBytes(known, at, wanted);
            if (got < wanted) return Arrays.copyOf(known, at + got);
        }
        byte[] rest = in.readNBytes((int) (Limit.FILE_BYTES.most() - expected) + 1);
        if (rest.length == 0) return known;
        Limit.FILE_BYTES.check(expected + rest.length);
        byte[] all = Arrays.copyOf(known, known.length + rest.length);
        System.arraycopy(rest, 0, all, known.length, rest.length);
        return all;
    }
}
