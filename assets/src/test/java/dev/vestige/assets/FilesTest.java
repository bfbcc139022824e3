package dev.vestige.assets;

import static dev.vestige.assets.Document.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.scene.Actor;
import dev.vestige.scene.Model;
import dev.vestige.scene.Scene;
import dev.vestige.scene.mesh.Bounds;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.channels.ServerSocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where a model and its parts may be, and the ways in which people and tools save them. */
class FilesTest {
    private final Document specimen = Specimen.document();
    private final Bounds expected = Specimen.use(specimen.load());

    @TempDir
    Path folder;

    private Path save(String name, byte[] content) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.write(file, content);
    }

    private Path saveModel(String name, String bufferUri) throws IOException {
        return save(name, specimen.json(bufferUri).getBytes(StandardCharsets.UTF_8));
    }

    private void assertSame(Model model) {
        assertThat(Specimen.use(model)).isEqualTo(expected);
    }

    @Test
    void textAsEditorsSaveItGivesTheSameModel() {
        String json = specimen.json();
        assertSame(Document.load("\uFEFF" + json.replace("\n", "\r\n").replace(" ", "\t") + "\r\n\r\n"));
        assertSame(Document.load("// exported by hand\n" + json.replace("[0, 1, 0]", "[-0.0, +1.E0, .0, /* z */]")));
        assertSame(Document.load(json.replace("\"count\": 3", "\"count\": 3.0").replace("/", "\\/")));
        assertSame(Document.load(("\uFEFF" + json).getBytes(StandardCharsets.UTF_16LE)));
    }

    @Test
    void aDataUriMayBeEscapedInPlaceOfBase64() {
        assertSame(Document.load(
                specimen.json("DATA:," + HexFormat.of().withPrefix("%").formatHex(specimen.buffer()))));
    }

    @Test
    void contentTellsTheFormatAndBytesAfterAGlbAreIgnored() throws IOException {
        byte[] glb = specimen.glb();
        Model model = Gltf.load(save("My Model.v2.GLTF", Arrays.copyOf(glb, glb.length + 5)));
        assertSame(model);
        assertThat(model.name()).isEqualTo("My Model.v2");
    }

    @ParameterizedTest
    @CsvSource({
        "a b.bin, a%20b.bin",
        "a b.bin, a b.bin",
        "a+b #1 [x].bin, a+b #1 [x].bin",
        "100%.bin, 100%.bin",
        "100%.bin, 100%25.bin",
        "data/a.bin, ./data/a.bin",
        "data/a.bin, data\\\\a.bin",
        "a.bin, data/../a.bin"
    })
    void fileNamesMayBeEscapedOrNot(String name, String uri) throws IOException {
        save("odd %20 #folder/" + name, specimen.buffer());
        assertSame(Gltf.load(saveModel("odd %20 #folder/model.gltf", uri)));
    }

    @Test
    void anUnknownOptionalExtensionIsLoggedOnceAndIgnored() {
        PrintStream err = System.err;
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        System.setErr(new PrintStream(log, true, StandardCharsets.UTF_8));
        try {
            assertSame(
                    specimen.set("extensionsUsed", "['ACME_fur', 'ACME_fur']").load());
        } finally {
            System.setErr(err);
        }
        assertThat(log.toString(StandardCharsets.UTF_8))
                .containsOnlyOnce("\"ACME_fur\" is not supported, and is ignored");
    }

    @Test
    void manyThreadsLoadEveryFormatAtOnce() {
        ValidFile[] files = ValidFile.values();
        Executor ownThread = task -> new Thread(task).start();
        List<CompletableFuture<Void>> loads = IntStream.range(0, 2 * files.length)
                .mapToObj(i -> CompletableFuture.runAsync(() -> files[i / 2].use(files[i / 2].valid()), ownThread))
                .toList();
        assertThat(loads).allSatisfy(load -> assertThat(load).succeedsWithin(2, TimeUnit.MINUTES));
    }

    @Test
    void aModelStaysInItsFolderUnlessAResolverAllowsMore() throws IOException {
        Path outside = save("shared.bin", specimen.buffer());
        for (String uri :
                List.of("../shared.bin", "%2E%2E/shared.bin", outside.toUri().toString())) {
            Path model = saveModel("models/a.gltf", uri);
            refusal(() -> Gltf.load(model)).contains("buffers[0].uri", "outside", "Resolver");
            assertSame(Gltf.load(model, Resolver.within(folder)));
            assertSame(Gltf.load(model, Resolver.within(model.getParent(), folder)));
            assertSame(Gltf.load(model, Resolver.within(folder.resolve("no mods yet"), folder)));
        }
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aLinkMayLeadToTheFolderButNotOutOfIt() throws IOException {
        Path model = saveModel("models/a.gltf", "a.bin");
        Path link = Files.createSymbolicLink(folder.resolve("models/a.bin"), save("shared.bin", specimen.buffer()));
        refusal(() -> Gltf.load(model)).contains("outside");
        Files.delete(link);
        save("models/a.bin", specimen.buffer());
        assertSame(Gltf.load(Files.createSymbolicLink(folder.resolve("alias"), model.getParent())
                .resolve("a.gltf")));
    }

    @Test
    void aServerThatAModelNamesIsNeverCalled() throws IOException {
        try (ServerSocketChannel server = ServerSocketChannel.open()) {
            server.bind(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0))
                    .configureBlocking(false);
            String address = "//127.0.0.1:" + server.socket().getLocalPort() + "/a.bin";
            for (String scheme : List.of("http:", "ftp:", "jar:http:", "")) {
                Path model = saveModel("a.gltf", scheme + address);
                refusal(() -> Gltf.load(model)).contains("buffers[0].uri", "local file");
            }
            assertThat(server.accept()).isNull();
        }
    }

    @Test
    void aModelLoadsFromInsideAnArchive() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("my pack.zip"), Map.of("create", "true"))) {
            Path models = Files.createDirectory(zip.getPath("/models"));
            Files.write(models.resolve("a b.bin"), specimen.buffer());
            Path model = Files.writeString(models.resolve("a.gltf"), specimen.json("a%20b.bin"));
            assertSame(Gltf.load(model));
            assertSame(Gltf.load(model.toUri(), Resolver.within(models)));
        }
    }

    @Test
    void theExamplesOfTheManualRun() throws IOException {
        save("shared.bin", specimen.buffer());
        saveModel("models/fox.gltf", "../shared.bin");
        // snippet: assets-load
        Model fox = Gltf.load(folder.resolve("models/fox.gltf"), Resolver.within(folder));
        Actor actor = new Scene().add(fox);
        // end snippet
        assertThat(actor.name()).isEqualTo("fox");
        // snippet: assets-class-path
        Resolver resources = uri -> getClass().getResourceAsStream(uri.getPath());
        Model triangle = Gltf.load(URI.create("/models/triangle.gltf"), resources);
        // end snippet
        assertThat(new Scene().add(triangle).bounds()).isEqualTo(new Bounds(0, 0, 0, 1, 1, 0));
    }

    @Test
    void whatIsMissingOrCutShortIsNamed() throws IOException {
        Path absent = folder.resolve("absent.glb");
        refusal(() -> Gltf.load(absent)).isEqualTo(absent + ": no such file");
        refusal(() -> Gltf.load(folder)).isEqualTo(folder + ": is a folder, not a file");
        Path model = saveModel("a.gltf", "a.bin");
        refusal(() -> Gltf.load(model)).isEqualTo(model + ": buffers[0].uri: cannot read \"a.bin\": no such file");
        save("a.bin", new byte[9]);
        refusal(() -> Gltf.load(model)).contains("buffers[0]: truncated", "\"a.bin\" has 9");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aHugeFileIsRefusedUnread() throws IOException {
        Path huge = folder.resolve("huge.bin");
        try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength(3_000_000_000L);
        }
        refusal(() -> Gltf.load(huge)).contains("3000000000 bytes in one file exceed the limit");
        Path model = saveModel("a.gltf", "huge.bin");
        refusal(() -> Gltf.load(model)).contains("huge.bin", "exceed the limit");
    }
}
