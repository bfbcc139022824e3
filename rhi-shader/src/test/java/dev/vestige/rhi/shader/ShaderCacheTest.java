package dev.vestige.rhi.shader;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.rhi.pipeline.ShaderSource;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ShaderCacheTest {
    private static final int CAPACITY = 1 << 20;
    private static final byte[] VALUE = {1, 2, 3, 4, 5};
    private static final ShaderSource SHADER =
            ShaderSource.of("shader.comp", "#version 450\nlayout(local_size_x = 3) in;\nvoid main() {}");

    @TempDir
    Path temp;

    private Path folder;
    private ShaderCache cache;

    @BeforeEach
    void open() {
        folder = temp.resolve("shaders");
        cache = new ShaderCache(folder, CAPACITY);
    }

    @Test
    void aLaterRunGetsTheLastValuePut() {
        cache.put("key", new byte[] {9});
        cache.put("key", VALUE);

        assertThat(new ShaderCache(folder, CAPACITY).get("key")).isEqualTo(VALUE);
        assertThat(cache.get("other")).isNull();
    }

    @Test
    void anEntryWithAnyByteChangedOrCutOffIsAbsent() throws IOException {
        cache.put("key", VALUE);
        Path file = onlyFile();
        byte[] entry = Files.readAllBytes(file);

        for (int i = 0; i < entry.length; i++) {
            byte[] changed = entry.clone();
            changed[i] ^= 0x40;
            Files.write(file, changed);
            assertThat(cache.get("key")).as("byte %d changed", i).isNull();
            Files.write(file, Arrays.copyOf(entry, i));
            assertThat(cache.get("key")).as("cut to %d bytes", i).isNull();
        }
        Files.write(file, Arrays.copyOf(entry, entry.length + 1));
        assertThat(cache.get("key")).as("lengthened").isNull();
    }

    @Test
    void aSoundEntryFromOtherCompilersIsAbsent() throws IOException {
        cache.put("key", VALUE);
        String entry = Files.readString(onlyFile(), ISO_8859_1);

        writeWithChecksum(entry);
        assertThat(cache.get("key")).isEqualTo(VALUE);
        writeWithChecksum(entry.replace("LWJGL 3", "LWJGL 2"));
        assertThat(cache.get("key")).isNull();
    }

    @Test
    void aSoundEntryOfAnotherKeyIsAbsent() throws IOException {
        cache.put("one", VALUE);
        byte[] other = Files.readAllBytes(onlyFile());
        Files.delete(onlyFile());
        cache.put("two", VALUE);
        Files.write(onlyFile(), other);

        assertThat(cache.get("two")).isNull();
    }

    @Test
    void aDamagedShaderIsCompiledAgainAndRepaired() throws IOException {
        int[] expected = compile(cache);
        byte[] entry = Files.readAllBytes(onlyFile());
        byte[] noise = new byte[entry.length];
        new Random(1).nextBytes(noise);
        Files.write(onlyFile(), noise);

        assertThat(compile(cache)).isEqualTo(expected);
        assertThat(onlyFile()).hasBinaryContent(entry);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs POSIX permissions")
    void aReadOnlyFolderStillServesAndChangesNoResult() throws IOException {
        int[] expected = compile(new ShaderCache(temp.resolve("elsewhere"), CAPACITY));
        cache.put("key", VALUE);
        Files.setPosixFilePermissions(onlyFile(), PosixFilePermissions.fromString("r--------"));
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("r-x------"));
        ShaderCache readOnly = new ShaderCache(folder, CAPACITY);

        assertThat(readOnly.get("key")).isEqualTo(VALUE);
        assertThat(compile(readOnly)).isEqualTo(expected);
    }

    /** Permissions do not stop the superuser, who runs the tests in many containers; these obstacles do. */
    @Test
    void aFolderOrEntryThatCannotBeWrittenChangesNoResultAndLeavesNoDraft() throws IOException {
        int[] expected = compile(cache);
        Path entry = onlyFile();
        Files.delete(entry);
        Files.createDirectories(entry.resolve("obstacle"));
        Path file = Files.createFile(temp.resolve("file"));

        assertThat(compile(cache)).isEqualTo(expected);
        assertThat(files()).containsExactly(entry);
        assertThat(compile(new ShaderCache(file.resolve("shaders"), CAPACITY))).isEqualTo(expected);
    }

    @Test
    void aFolderThatIsDeletedInUseChangesNoResult() throws IOException {
        int[] expected = compile(cache);
        Files.delete(onlyFile());
        Files.delete(folder);

        assertThat(compile(cache)).isEqualTo(expected);
    }

    /** Each writer has a cache object of its own, so like processes they share nothing but the folder. */
    @Test
    void writersThatRaceAndEvictNeverShowAMixedValue() throws Exception {
        int capacity = 60_000;
        List<Callable<Integer>> writers = new ArrayList<>();
        for (int seed = 0; seed < 4; seed++) {
            Random random = new Random(seed);
            writers.add(() -> race(new ShaderCache(folder, capacity), random));
        }
        ExecutorService threads = Executors.newFixedThreadPool(writers.size());
        int hits = 0;
        try {
            for (Future<Integer> writer : threads.invokeAll(writers)) {
                hits += writer.get();
            }
        } finally {
            threads.shutdown();
        }

        assertThat(hits).isPositive();
        assertThat(files()).noneMatch(file -> file.getFileName().toString().startsWith("draft"));
    }

    private static int race(ShaderCache shared, Random random) {
        int hits = 0;
        for (int i = 0; i < 200; i++) {
            int key = random.nextInt(8);
            shared.put("key " + key, version(key, random.nextInt(16)));
            key = random.nextInt(8);
            byte[] found = shared.get("key " + key);
            if (found != null) {
                assertThat(found).isEqualTo(version(key, found[0] & 15));
                hits++;
            }
        }
        return hits;
    }

    /** Every byte names the key and the version, and the version sets the length. */
    private static byte[] version(int key, int version) {
        byte[] value = new byte[10_000 + 100 * version];
        Arrays.fill(value, (byte) (key << 4 | version));
        return value;
    }

    @Test
    void theEntryUnusedForLongestMakesRoom() throws IOException {
        byte[] third = new byte[CAPACITY / 3];
        cache.put("used", third);
        Files.setLastModifiedTime(onlyFile(), FileTime.fromMillis(0));
        cache.put("idle", third);
        for (Path file : files()) {
            Files.setLastModifiedTime(
                    file, FileTime.fromMillis(Files.getLastModifiedTime(file).toMillis() / 2));
        }
        cache.get("used");
        cache.put("new", third);

        assertThat(cache.get("idle")).isNull();
        assertThat(cache.get("used")).isEqualTo(third);
        assertThat(cache.get("new")).isEqualTo(third);
    }

    @Test
    void itStaysWithinItsCapacityAndSparesOtherFiles() throws IOException {
        Path notes = Files.createFile(folder.resolve("notes.txt"));
        Random random = new Random(2);
        for (int i = 0; i < 40; i++) {
            cache.put("key " + i, new byte[random.nextInt(CAPACITY / 4)]);
            assertThat(files().stream()
                            .mapToLong(file -> file.toFile().length())
                            .sum())
                    .isBetween(1L, (long) CAPACITY);
        }
        cache.put("too large", new byte[CAPACITY]);

        assertThat(cache.get("too large")).isNull();
        assertThat(notes).exists();
    }

    @Test
    void theFolderIsMeasuredOnlyOnceInManyPuts() throws IOException {
        int capacity = 1 << 20;
        ShaderCache roomy = new ShaderCache(folder, capacity);
        roomy.put("first", new byte[1]);
        Path foreign = Files.write(folder.resolve("foreign.entry"), new byte[capacity]);
        Files.setLastModifiedTime(foreign, FileTime.fromMillis(0));
        for (int i = 0; i < 20; i++) roomy.put("small " + i, new byte[100]);
        assertThat(foreign).exists();

        roomy.put("large", new byte[capacity / 16]);
        assertThat(foreign).doesNotExist();
    }

    @Test
    void aKeyNeverBecomesAPath() throws IOException {
        cache.put("../escaped", VALUE);

        assertThat(onlyFile().getFileName().toString()).matches("[0-9a-f]+-[0-9a-f]+\\.entry");
        assertThat(cache.get("../escaped")).isEqualTo(VALUE);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs POSIX permissions")
    void itsFolderIsTheUsersAloneOrElseIsNeitherReadNorWritten() throws IOException {
        assertThat(Files.getPosixFilePermissions(folder)).isEqualTo(PosixFilePermissions.fromString("rwx------"));
        cache.put("key", VALUE);
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwx---"));

        ShaderCache exposed = new ShaderCache(folder, CAPACITY);
        exposed.put("other", VALUE);

        assertThat(exposed.get("key")).isNull();
        assertThat(files()).hasSize(1);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs POSIX owners")
    void anotherUsersFolderIsNotRead() {
        cache.put("key", VALUE);
        String user = System.setProperty("user.name", "someone else");
        try {
            assertThat(new ShaderCache(folder, CAPACITY).get("key")).isNull();
        } finally {
            System.setProperty("user.name", user);
        }
    }

    private static int[] compile(ShaderCache cache) {
        return new ShaderCompiler(cache).compile(SHADER, Stage.COMPUTE).words();
    }

    private void writeWithChecksum(String text) throws IOException {
        byte[] entry = text.getBytes(ISO_8859_1);
        CRC32 crc = new CRC32();
        crc.update(entry, Integer.BYTES, entry.length - Integer.BYTES);
        Files.write(
                onlyFile(),
                ByteBuffer.wrap(entry).putInt(0, (int) crc.getValue()).array());
    }

    private Path onlyFile() throws IOException {
        assertThat(files()).hasSize(1);
        return files().get(0);
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }
}
