package dev.vestige.rhi.shader;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.lwjgl.Version;
import org.slf4j.LoggerFactory;

/**
 * Bytes by key, kept on disk between runs. It never fails and never gives a wrong value: an entry that is damaged, was made
 * by other compilers or cannot be read is simply absent. Threads and processes may share one folder.
 */
public final class ShaderCache {
    private static final long USER_CAPACITY = 128L << 20;
    private static final String SUFFIX = ".entry";

    /** A full cache frees one part in this many at a time. */
    private static final int SPARE_SHARE = 32;

    /** The layout of an entry, then the release of LWJGL, which fixes those of shaderc and SPIRV-Cross. */
    private static final String VERSIONS = "entry 1, LWJGL " + Version.getVersion() + "\n";

    private final Path folder;
    private final long capacity;
    private final boolean usable;

    /** The bytes that may be put before the folder is measured again, which takes as long as it has entries. */
    private long room;

    /**
     * Uses a folder, and makes it if need be. One that other users can enter is left alone, and nothing is cached.
     *
     * @param capacity the most bytes to keep; the entries that have gone unused for longest make room
     */
    public ShaderCache(Path folder, long capacity) {
        this.folder = folder;
        this.capacity = capacity;
        usable = CacheFolder.prepare(folder);
    }

    /** The cache in the folder that the {@code vestige.cache} property names, or else in the user's cache folder. */
    public static ShaderCache ofUser() {
        return new ShaderCache(CacheFolder.locate(System.getProperties(), System.getenv()), USER_CAPACITY);
    }

    /** The value that was last put under this key, or null. */
    public byte @Nullable [] get(String key) {
        byte[] wholeKey = (VERSIONS + key).getBytes(UTF_8);
        File file = pathOf(key).toFile();
        long length = file.length();
        if (!usable || length < 2L * Integer.BYTES + wholeKey.length || length > capacity) {
            return null;
        }
        byte[] entry;
        try (InputStream in = new FileInputStream(file)) {
            entry = in.readAllBytes();
        } catch (IOException e) {
            return null;
        }
        int valueStart = 2 * Integer.BYTES + wholeKey.length;
        ByteBuffer header = ByteBuffer.wrap(entry);
        if (entry.length < valueStart
                || header.getInt() != checksum(entry)
                || header.getInt() != wholeKey.length
                || !Arrays.equals(entry, header.position(), valueStart, wholeKey, 0, wholeKey.length)) {
            return null;
        }
        file.setLastModified(System.currentTimeMillis());
        return Arrays.copyOfRange(entry, valueStart, entry.length);
    }

    /** Stores a value, if it can. The key holds all that the value depends on, with a version of the code that made it. */
    public void put(String key, byte[] value) {
        byte[] wholeKey = (VERSIONS + key).getBytes(UTF_8);
        long length = 2L * Integer.BYTES + wholeKey.length + value.length;
        if (!usable || length > capacity) {
            return;
        }
        ByteBuffer entry = ByteBuffer.allocate((int) length);
        entry.putInt(0).putInt(wholeKey.length).put(wholeKey).put(value);
        entry.putInt(0, checksum(entry.array()));
        // A draft has an entry's suffix, so that one left by a crash is evicted in its turn.
        Path draft = folder.resolve(
                "draft-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + SUFFIX);
        try {
            Files.write(draft, entry.array(), StandardOpenOption.CREATE_NEW);
            Files.move(draft, pathOf(key), StandardCopyOption.ATOMIC_MOVE);
            spend(length);
        } catch (IOException e) {
            draft.toFile().delete();
            LoggerFactory.getLogger(ShaderCache.class).debug("Could not write to the shader cache in {}", folder, e);
        }
    }

    private Path pathOf(String key) {
        CRC32 crc = new CRC32();
        crc.update(key.getBytes(UTF_8));
        return folder.resolve(Long.toHexString(crc.getValue()) + "-" + Integer.toHexString(key.hashCode()) + SUFFIX);
    }

    private static int checksum(byte[] entry) {
        CRC32 crc = new CRC32();
        crc.update(entry, Integer.BYTES, entry.length - Integer.BYTES);
        return (int) crc.getValue();
    }

    private synchronized void spend(long bytes) {
        room -= bytes;
        if (room < 0) {
            // Other processes may be filling the folder too, so no measurement is trusted for long.
            room = Math.min(capacity - evict(), capacity / SPARE_SHARE);
        }
    }

    /** Deletes the least recently used entries if there are too many, and returns the bytes that remain. */
    private long evict() {
        File[] files = folder.toFile().listFiles();
        List<Entry> entries = new ArrayList<>();
        long total = 0;
        for (int i = 0; files != null && i < files.length; i++) {
            if (files[i].getName().endsWith(SUFFIX)) {
                entries.add(new Entry(files[i], files[i].lastModified()));
                total += files[i].length();
            }
        }
        if (total > capacity) {
            Collections.sort(entries);
            for (int i = entries.size() - 1; i > 0 && total > capacity - capacity / SPARE_SHARE; i--) {
                total -= entries.get(i).file.length();
                entries.get(i).file.delete();
            }
        }
        return total;
    }

    /** Sorts the most recently used first. The time is read once, because other processes may change it. */
    private record Entry(File file, long usedMillis) implements Comparable<Entry> {
        @Override
        public int compareTo(Entry other) {
            return Long.compare(other.usedMillis, usedMillis);
        }
    }
}
