package dev.vestige.assets.internal;

import dev.vestige.assets.Resolver;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads whole files, within {@link Limit#FILE_BYTES}. */
public final class Input {
    private Input() {}

    public static byte[] read(Path file) {
        try {
            Limit.FILE_BYTES.check(Files.size(file));
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw Fault.of(e);
        }
    }

    public static byte[] read(URI uri, Resolver resolver) {
        try (InputStream in = resolver.open(uri)) {
            if (in == null) throw new NoSuchFileException(uri.toString());
            // A file's stream knows its size, and is refused unread; any other is read to one byte past the limit.
            Limit.FILE_BYTES.check(in.available());
            byte[] bytes = in.readNBytes((int) Limit.FILE_BYTES.most() + 1);
            Limit.FILE_BYTES.check(bytes.length);
            return bytes;
        } catch (IOException e) {
            throw Fault.of(e);
        }
    }
}
