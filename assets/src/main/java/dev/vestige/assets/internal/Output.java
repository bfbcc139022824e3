package dev.vestige.assets.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** Writes whole files, so that a reader sees the old one or the new one and never a part. */
public final class Output {
    private Output() {}

    public static void replace(Path file, byte[] content) {
        try {
            if (!Files.exists(file)) {
                swapIn(file, content);
            } else if (Files.isRegularFile(file)) {
                if (!Files.isWritable(file)) throw new AccessDeniedException(file.toString());
                swapIn(file.toRealPath(), content);
            } else {
                // A pipe or a device is written to, not replaced; a folder fails here.
                Files.write(file, content, StandardOpenOption.WRITE);
            }
        } catch (NoSuchFileException e) {
            throw new Fault("cannot write: its folder does not exist", e);
        } catch (IOException e) {
            throw Fault.of(e).at("cannot write");
        }
    }

    private static void swapIn(Path file, byte[] content) throws IOException {
        // Files.createTempFile would make the result private to its owner, whatever the umask.
        Path draft = file.resolveSibling(
                "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        try {
            try (channel) {
                copyPermissions(file, draft);
                ByteBuffer remaining = ByteBuffer.wrap(content);
                while (remaining.hasRemaining()) channel.write(remaining);
                channel.force(false);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(from, PosixFileAttributeView.class);
        if (view != null && Files.exists(from)) {
            Files.setPosixFilePermissions(to, view.readAttributes().permissions());
        }
    }
}
