package dev.vestige.rhi.shader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vestige.rhi.pipeline.ShaderException;
import dev.vestige.rhi.pipeline.ShaderSource;
import java.io.File;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShaderCompilerTest {
    private static final ShaderSource SIZED = ShaderSource.of("sized.comp", """
            #version 450
            #include "size.glsl"
            layout(local_size_x = WIDTH, local_size_y = HEIGHT) in;
            void main() {}
            """)
            .withInclude("size.glsl", "#define WIDTH 3\n")
            .withDefine("HEIGHT", "5");

    @TempDir
    Path temp;

    private ShaderCompiler compiler;

    @BeforeEach
    void open() {
        compiler = new ShaderCompiler(new ShaderCache(temp.resolve("shaders"), 1 << 22));
    }

    @Test
    void aChangedIncludeOrMacroIsNeverServedFromTheCache() {
        assertThat(sizeOf(SIZED)).containsExactly(3, 5, 1);
        assertThat(sizeOf(SIZED.withInclude("size.glsl", "#define WIDTH 4\n"))).containsExactly(4, 5, 1);
        assertThat(sizeOf(SIZED.withDefine("HEIGHT", "6"))).containsExactly(3, 6, 1);
        assertThat(sizeOf(SIZED)).containsExactly(3, 5, 1);
    }

    @Test
    void oneTextIsCachedApartForEachStage() {
        ShaderSource empty = ShaderSource.of("empty", "#version 450\nvoid main() {}");

        assertThat(compiler.compile(empty, Stage.VERTEX).words())
                .isNotEqualTo(compiler.compile(empty, Stage.FRAGMENT).words());
    }

    @Test
    void anErrorNamesTheIncludedFileAndItsLine() {
        ShaderSource broken = SIZED.withInclude("size.glsl", "#define WIDTH 3\n\nfloat f() { return missing; }\n");

        assertThatThrownBy(() -> sizeOf(broken))
                .isInstanceOf(ShaderException.class)
                .hasMessageContainingAll("size.glsl:3", "missing");
    }

    @Test
    void linesAreCountedAsWrittenDespiteIncludesAndMacros() {
        ShaderSource broken = new ShaderSource(
                SIZED.name(), SIZED.text().replace("{}", "{ missing(); }"), SIZED.includes(), SIZED.defines());

        assertThatThrownBy(() -> sizeOf(broken)).hasMessageContaining("sized.comp:4");
    }

    @Test
    void includesAreNeverReadFromDisk() throws Exception {
        Path file = Files.writeString(temp.resolve("real.glsl"), "void main() {}\n");
        ShaderSource source = ShaderSource.of("a.comp", "#version 450\n#include \"" + file + "\"\n")
                .withInclude("known.glsl", "");

        assertThatThrownBy(() -> sizeOf(source))
                .isInstanceOf(ShaderException.class)
                .hasMessageContainingAll("a.comp:2", "real.glsl", "[known.glsl]");
    }

    @Test
    void anEmptyIncludeIsFine() {
        assertThat(sizeOf(SIZED.withInclude("size.glsl", "").withDefine("WIDTH", "2")))
                .containsExactly(2, 5, 1);
    }

    @Test
    void aFileThatIncludesItselfIsRefused() {
        ShaderSource endless = SIZED.withInclude("size.glsl", "#include \"size.glsl\"\n#include \"size.glsl\"\n");

        assertThatThrownBy(() -> sizeOf(endless)).hasMessageContaining("nest more than 32 deep");
    }

    @ParameterizedTest
    @ValueSource(strings = {"5\nfloat extra;", "5\r", "5 /*", "5 \\"})
    void aMacroValueCannotLeaveItsLine(String value) {
        assertThatThrownBy(() -> sizeOf(SIZED.withDefine("HEIGHT", value))).hasMessageContaining("must be one line");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1ST", "TWO WORDS", "A\nfloat extra;"})
    void aMacroNameIsAnIdentifier(String name) {
        assertThatThrownBy(() -> sizeOf(SIZED.withDefine(name, "1"))).hasMessageContaining("macro name");
    }

    @Test
    void aSourceLargerThanTheNativeStackCompiles() {
        String padding = "// " + "x".repeat(200_000) + "\n#define WIDTH 7\n";

        assertThat(sizeOf(SIZED.withInclude("size.glsl", padding))).containsExactly(7, 5, 1);
    }

    @Test
    void namesAreKept() {
        int[] words = compiler.compile(
                        ShaderSource.of(
                                "a.frag",
                                "#version 450\nlayout(location = 0) out vec4 radiance; void main() { radiance = vec4(1); }"),
                        Stage.FRAGMENT)
                .words();
        ByteBuffer bytes = ByteBuffer.allocate(words.length * 4).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(words);

        assertThat(new String(bytes.array(), StandardCharsets.ISO_8859_1)).contains("radiance");
    }

    @Test
    void aWarmStartNeedsNoCompilerAndAColdOneSaysWhichIsMissing() throws Exception {
        assertThat(runWithoutNatives()).contains("ShaderException", "natives of org.lwjgl:lwjgl-shaderc");
        sizeOf(SIZED);
        assertThat(runWithoutNatives()).endsWith("[3, 5, 1]");
    }

    private List<Integer> sizeOf(ShaderSource source) {
        return compiler.compile(source, Stage.COMPUTE).uses().workGroupSize();
    }

    private String runWithoutNatives() throws Exception {
        List<String> path = new ArrayList<>();
        path.add(Path.of("target", "test-classes").toString());
        for (String property : List.of("jdk.module.path", "java.class.path")) {
            path.addAll(List.of(System.getProperty(property, "").split(File.pathSeparator)));
        }
        path.removeIf(entry -> entry.contains("-natives-"));
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Dvestige.cache=" + temp,
                        "-cp",
                        String.join(File.pathSeparator, path),
                        Program.class.getName())
                .redirectErrorStream(true)
                .start();
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
    }

    static final class Program {
        public static void main(String[] arguments) {
            Spirv shader = new ShaderCompiler(ShaderCache.ofUser()).compile(SIZED, Stage.COMPUTE);
            System.out.println(shader.uses().workGroupSize());
        }
    }
}
