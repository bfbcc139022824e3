package dev.vestige.rhi.pipeline;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * One shader stage in Vulkan GLSL, starting with {@code #version 450}. Only backends compile it.
 *
 * @param name the file name that errors give
 * @param text the source
 * @param includes the text of each file that {@code #include "name"} may name; nothing is read from disk
 * @param defines macros that are set before the first line
 */
public record ShaderSource(String name, String text, Map<String, String> includes, Map<String, String> defines) {
    /** Copies the maps, in the order of their keys. */
    public ShaderSource {
        includes = Collections.unmodifiableMap(new TreeMap<>(includes));
        defines = Collections.unmodifiableMap(new TreeMap<>(defines));
    }

    /** A shader that includes nothing. */
    public static ShaderSource of(String name, String text) {
        return new ShaderSource(name, text, Map.of(), Map.of());
    }

    /** A copy that can include one more file. */
    public ShaderSource withInclude(String fileName, String fileText) {
        Map<String, String> more = new TreeMap<>(includes);
        more.put(fileName, fileText);
        return new ShaderSource(name, text, more, defines);
    }

    /** A copy with one more macro. */
    public ShaderSource withDefine(String macro, String value) {
        Map<String, String> more = new TreeMap<>(defines);
        more.put(macro, value);
        return new ShaderSource(name, text, includes, more);
    }
}
