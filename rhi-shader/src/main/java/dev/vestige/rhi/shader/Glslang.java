package dev.vestige.rhi.shader;

import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import dev.vestige.rhi.pipeline.ShaderException;
import dev.vestige.rhi.pipeline.ShaderSource;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.util.shaderc.Shaderc;
import org.lwjgl.util.shaderc.ShadercIncludeResolve;
import org.lwjgl.util.shaderc.ShadercIncludeResult;
import org.lwjgl.util.shaderc.ShadercIncludeResultRelease;

/** One run of shaderc. Only this class loads it, so a start that finds every shader in the cache does not. */
final class Glslang {
    private static final int MAX_INCLUDE_DEPTH = 32;

    /** Never released: the last release drops the tables of built-in symbols, which are slow to make. */
    private static final long COMPILER = Shaderc.shaderc_compiler_initialize();

    private final ShaderSource source;
    private final List<ByteBuffer> strings = new ArrayList<>();
    private boolean nestedTooDeeply;

    private Glslang(ShaderSource source) {
        this.source = source;
    }

    /** Gives unoptimised SPIR-V 1.3, which keeps its names; every driver optimises it anyway. */
    static byte[] compile(ShaderSource source, Stage stage) {
        return new Glslang(source).run(stage);
    }

    private byte[] run(Stage stage) {
        long options = Shaderc.shaderc_compile_options_initialize();
        try (ShadercIncludeResolve resolve =
                        ShadercIncludeResolve.create((user, name, type, from, depth) -> include(memUTF8(name), depth));
                ShadercIncludeResultRelease release = ShadercIncludeResultRelease.create(
                        (user, result) -> ShadercIncludeResult.create(result).free())) {
            Shaderc.shaderc_compile_options_set_target_env(
                    options, Shaderc.shaderc_target_env_vulkan, Shaderc.shaderc_env_version_vulkan_1_1);
            Shaderc.shaderc_compile_options_set_include_callbacks(options, resolve, release, 0);
            for (Map.Entry<String, String> define : source.defines().entrySet()) {
                checkDefine(define.getKey(), define.getValue());
                Shaderc.shaderc_compile_options_add_macro_definition(
                        options, text(define.getKey()), text(define.getValue()));
            }
            int kind =
                    switch (stage) {
                        case VERTEX -> Shaderc.shaderc_vertex_shader;
                        case FRAGMENT -> Shaderc.shaderc_fragment_shader;
                        case COMPUTE -> Shaderc.shaderc_compute_shader;
                    };
            return bytesOf(Shaderc.shaderc_compile_into_spv(
                    COMPILER, text(source.text()), kind, text(source.name() + '\0'), text("main\0"), options));
        } finally {
            Shaderc.shaderc_compile_options_release(options);
            for (ByteBuffer string : strings) {
                memFree(string);
            }
        }
    }

    private byte[] bytesOf(long result) {
        try {
            if (Shaderc.shaderc_result_get_compilation_status(result) != Shaderc.shaderc_compilation_status_success) {
                String errors = String.valueOf(Shaderc.shaderc_result_get_error_message(result));
                throw new ShaderException("shader '" + source.name() + "' does not compile:\n" + errors.strip());
            }
            ByteBuffer code = Objects.requireNonNull(Shaderc.shaderc_result_get_bytes(result));
            byte[] bytes = new byte[code.remaining()];
            code.get(bytes);
            return bytes;
        } finally {
            Shaderc.shaderc_result_release(result);
        }
    }

    /** The compiler pastes each macro into a line of source, so one that left its line would become code. */
    private void checkDefine(String macro, String value) {
        boolean identifier = !macro.isEmpty() && !Character.isDigit(macro.charAt(0));
        for (int i = 0; i < macro.length(); i++) {
            char c = macro.charAt(i);
            identifier &= c == '_' || (c < 128 && Character.isLetterOrDigit(c));
        }
        if (!identifier) {
            throw new ShaderException("shader '" + source.name() + "': the macro name '" + macro
                    + "' is not letters, digits and underscores with no digit first");
        }
        if (value.contains("\n") || value.contains("\r") || value.contains("/*") || value.endsWith("\\")) {
            throw new ShaderException("shader '" + source.name() + "': the value of the macro " + macro + ", '" + value
                    + "', must be one line with no block comment or final backslash");
        }
    }

    /** To shaderc, a result with an empty name is a failure, and its content the reason. */
    private long include(String name, long depth) {
        // The compiler goes on after an error, so a file that includes itself twice would otherwise never end.
        nestedTooDeeply |= depth > MAX_INCLUDE_DEPTH;
        String content = source.includes().get(name);
        String found = name;
        if (nestedTooDeeply) {
            content = "includes nest more than " + MAX_INCLUDE_DEPTH + " deep; guard a file that includes itself";
            found = "";
        } else if (content == null) {
            content = "'" + name + "' is not among the shader's includes, "
                    + source.includes().keySet();
            found = "";
        }
        return ShadercIncludeResult.calloc()
                .source_name(text(found))
                .content(text(content))
                .address();
    }

    private ByteBuffer text(String text) {
        ByteBuffer bytes = memUTF8(text, false);
        strings.add(bytes);
        return bytes;
    }
}
